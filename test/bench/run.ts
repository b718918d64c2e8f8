// `npm run bench -- [SUITE [CASE...]]`. See docs/performance.md.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';

const SUITES = {
  layers: () => import('./layers.ts'),
  encoding: () => import('./encoding.ts'),
  loop: () => import('./loop.ts'),
  scale: () => import('./scale.ts'),
  accuracy: () => import('./accuracy.ts'),
};
const [suite, ...chosen] = process.argv.slice(2);
if (suite && !SUITES[suite]) throw new Error(`The suites are ${Object.keys(SUITES).join(', ')}.`);

process.env.TF_CPP_MIN_LOG_LEVEL ??= '3';
if (suite) {
  console.log(`${suite}: ${cpus().length} cores, ${cpus()[0].model}, Node ${process.versions.node}`);
  const { cases } = await SUITES[suite]();
  for (const each of chosen.length > 0 ? chosen : Object.keys(cases)) {
    // A case may take settings after colons, as in `validation:best:1`.
    const [caseName, ...settings] = each.split(':');
    if (!cases[caseName]) throw new Error(`The cases of ${suite} are ${Object.keys(cases).join(', ')}.`);
    await cases[caseName](...settings);
  }
} else {
  // A process each, since TensorFlow's thread count is fixed once it has loaded.
  for (const name of ['layers', 'encoding', 'loop', 'scale'])
    execFileSync(process.execPath, [import.meta.filename, name], { stdio: 'inherit' });
}

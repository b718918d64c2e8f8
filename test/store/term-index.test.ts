import { expect, test } from 'vitest';
import { seededRandom } from '../../src-main/contract/random.ts';
import { HITS_AT_ONCE } from '../../src-main/store/gazetteers/list-index.ts';
import { advanceIndex, isIndexed } from '../../src-main/store/gazetteers/term-index.ts';
import { found, seeded } from '../workbench/corpus/support.ts';

const TERMS = ['ant', 'bee', 'cat', 'dog', 'elk', 'fox'];

test('edits that interrupt one another leave every list with exactly its tweets', async () => {
  const random = seededRandom(1);
  const below = (limit: number) => Math.floor(random() * limit);
  const words = Array.from({ length: 5 * HITS_AT_ONCE }, (_, at) => [`n${at}`, ...TERMS.filter(() => random() < 0.45)]);
  const { call, db } = await seeded(words.map((each) => each.join(' ')));
  const holding = (terms: string[]) =>
    words.flatMap((each, at) => (terms.some((term) => each.includes(term)) ? at + 1 : []));
  const lists = { One: new Set<string>(), Two: new Set<string>() };
  for (const list in lists) await call('gazetteers.create', { list });
  await call('gazetteers.index', {});

  let interrupted = 0;
  for (let edit = 1; edit <= 80; edit++) {
    const [list, terms] = Object.entries(lists)[below(2)];
    const term = TERMS[below(TERMS.length)];
    if (terms.delete(term)) await call('gazetteers.remove', { list, terms: [term] });
    else await call('gazetteers.add', { list, terms: [...terms.add(term)] });
    for (let steps = below(5); steps > 0; steps--) advanceIndex(db, 0);
    if (!isIndexed(db)) interrupted++;
    expect((await call('gazetteers.preview', { term })).hits).toBe(holding([term]).length);
    if (edit % 8 > 0) continue;
    for (const [list, terms] of Object.entries(lists)) expect(await found(call, { list })).toEqual(holding([...terms]));
  }
  expect(interrupted).toBeGreaterThan(40);
});

import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import vue from 'eslint-plugin-vue';
import typescript from 'typescript-eslint';

/** The folders of src-main that each may import, besides itself, contract/ and the files at the top. */
const MAY_IMPORT = {
  contract: [],
  text: [],
  syntax: ['text'],
  gazetteer: ['text'],
  evaluation: ['text'],
  formats: ['text'],
  store: ['gazetteer', 'text'],
  ml: ['syntax', 'gazetteer', 'text'],
  worker: ['ml', 'syntax', 'gazetteer', 'text'],
  workbench: ['store', 'formats', 'evaluation', 'gazetteer', 'text', 'worker', 'ml'],
  browser: ['workbench'],
  desktop: ['workbench', 'browser'],
  // Commands that need no project (analyze, classify, parser) go to the lower layers themselves.
  cli: ['workbench', 'browser', 'formats', 'evaluation', 'gazetteer', 'syntax', 'text', 'worker', 'ml'],
  tools: ['formats', 'gazetteer', 'syntax', 'text'],
};

/** All that the main thread may import of ml/ and worker/. None of it loads TensorFlow. */
const FREE_OF_TENSORFLOW = String.raw`worker/(client|protocol)\.ts|ml/(model-file|cache|presets|encoders/catalog|linear/.*)\.ts`;

const tensorflow = {
  group: ['@tensorflow/*'],
  message: 'Only ml/runtime.ts imports TensorFlow.',
  allowTypeImports: true,
};
const electron = { regex: '^electron$', message: 'Only desktop/ imports Electron.' };
const node = { regex: '^node:', message: 'This code also runs in the window, which has no Node.' };

function restrictImports(files, patterns) {
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

/** One rule for each depth, so that `../gazetteer/` inside a subfolder is not mistaken for the layer of that name. */
function layerRules(layer, allowed) {
  const closed = Object.keys(MAY_IMPORT).filter((other) => ![layer, 'contract', ...allowed].includes(other));
  return [1, 2, 3].map((depth) => {
    const up = String.raw`^(\.\./){${depth}}`;
    return restrictImports(
      [`src-main/${layer}/${'*/'.repeat(depth - 1)}*`],
      [
        { regex: `${up}(${closed.join('|')})/`, message: `Imports point one way; ${layer}/ may not import that.` },
        { regex: 'src-renderer/', message: 'The main process never imports the window.' },
        tensorflow,
        ...(layer === 'desktop' ? [] : [electron]),
        ...(layer === 'contract' ? [node] : []),
        ...(['workbench', 'cli'].includes(layer)
          ? [{ regex: `${up}(?!${FREE_OF_TENSORFLOW})(ml|worker)/`, message: 'TensorFlow loads in the worker only.' }]
          : []),
      ].map((pattern) => ({ ...pattern, caseSensitive: true })),
    );
  });
}

export default defineConfig(
  { ignores: ['out/', 'dist/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  vue.configs['flat/recommended'],
  vue.configs['no-layout-rules'],
  {
    languageOptions: { parserOptions: { parser: typescript.parser } },
    rules: {
      // The type checker knows the globals.
      'no-undef': 'off',
      eqeqeq: ['error', 'smart'],
      'no-eval': 'error',
      'no-new-func': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      'vue/no-v-html': 'error',
      'vue/block-lang': ['error', { script: { lang: 'ts' } }],
      'vue/require-default-prop': 'off',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: "Users' text stays text: build nodes instead.",
        })),
      ],
    },
  },
  {
    files: ['src-main/**/*.ts', 'src-renderer/**/*.{ts,vue}', '*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  },
  Object.entries(MAY_IMPORT).flatMap(([layer, allowed]) => layerRules(layer, allowed)),
  restrictImports(['src-main/ml/runtime.ts'], [electron]),
  restrictImports(
    ['src-renderer/**'],
    [{ regex: 'src-main/(?!contract/)', message: 'The window imports contract/ alone.' }, tensorflow, electron, node],
  ),
  { files: ['test/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
);

import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default [
  { ignores: ['build/', '.cache/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['web/app/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['web/service-worker.js'], languageOptions: { sourceType: 'script', globals: globals.serviceworker } },
  { files: ['bench/**/*.mjs', 'js/tools/*.mjs'], languageOptions: { globals: globals.node } },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ['js/**/*.ts'] })),
  // The examples are laid out by hand, to fit beside their pictures.
  { files: ['js/examples/*.ts'], rules: { 'max-len': ['error', 88] } },
  // Tests hand some of their functions to the page.
  { files: ['tests/{web,npm}/**/*.mjs'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

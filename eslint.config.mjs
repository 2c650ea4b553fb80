import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

const noImportsFrom = (...folders) => ({
  'no-restricted-imports': [
    'error',
    { patterns: folders.flatMap((name) => [name, `**/${name}/**`]) },
  ],
});

export default [
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { files: ['**/*.{mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['scripts/bench/**', 'scripts/floor/floor.mjs'],
    languageOptions: { globals: globals.browser },
  },
  { files: ['{components,pages}/**/*.ts'], ...lit.configs['flat/recommended'] },
  { files: ['{components,pages}/**/*.ts'], ...wc.configs['flat/recommended'] },
  {
    files: ['{models,components,pages,cli}/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      // An element takes the types of its properties from a table of options, through an interface.
      '@typescript-eslint/no-empty-object-type': [
        'error',
        { allowInterfaces: 'with-single-extends' },
      ],
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
    },
  },
  { files: ['components/**'], rules: noImportsFrom('pages', 'cli') },
  { files: ['cli/**'], rules: noImportsFrom('pages', 'components', 'lit') },
  {
    files: ['models/**'],
    rules: {
      ...noImportsFrom('pages', 'components', 'cli', 'lit'),
      'no-restricted-globals': ['error', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
];

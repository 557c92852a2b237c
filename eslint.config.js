import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** These differ in their last bits between JavaScript engines, even between Node and Chromium. */
const ENGINE_DEPENDENT_MATH =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log2 log10 log1p pow hypot cbrt';

const TESTS = ['**/*.test.{ts,tsx}', 'test/**', 'e2e/**', 'soak/**'];

export default defineConfig(
  globalIgnores(['dist', '.cache', 'test-results', 'playwright-report', '**/fixtures']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['{src,tools}/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['src/app/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    // State lives in stores, and only a store's own file has its setter.
    files: ['src/app/**/*.{ts,tsx}'],
    ignores: [...TESTS, 'src/app/state/store.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^zustand(?!/shallow$)', message: 'Use createStore from state/store.' }] },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: ":matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind='let']",
          message: 'Keep state in a store, or inside the function that makes its owner.',
        },
        {
          selector:
            'ExportNamedDeclaration > VariableDeclaration > VariableDeclarator > CallExpression[callee.name=/^create(Store|Preference|Scope)$/]',
          message: 'This exports the setter. Export the store with actions instead.',
        },
        {
          selector: "ExportSpecifier[local.name='set'], Property[shorthand=true][key.name='set']",
          message: "A store's setter stays in its file. Offer an action instead.",
        },
      ],
    },
  },
  {
    // A run is a pure function of packs, mission and seed.
    files: ['src/{math,pack,lua,sim,script,run}/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', { name: 'Intl', message: 'The core has no locale.' }],
      'no-restricted-properties': [
        'error',
        ...ENGINE_DEPENDENT_MATH.split(' ').map((property) => ({
          object: 'Math',
          property,
          message: 'Use the function from src/math, which gives the same bits on every engine.',
        })),
        { object: 'Math', property: 'random', message: 'Roll the seeded dice of src/math.' },
        { object: 'Date', property: 'now', message: 'The core has no clock: count ticks.' },
        { property: 'localeCompare', message: 'The core has no locale: use compareText from src/math.' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "BinaryExpression[operator='**']:not([left.bigint]), AssignmentExpression[operator='**=']",
          message: '** differs between engines: multiply, or use pow from src/math.',
        },
      ],
    },
  },
);

import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importDirections } from './scripts/lint/import-directions.js';

const SOURCE = ['{core,electron,renderer}/**/*.{ts,svelte}'];
const TESTS = ['**/*.test.{ts,js}'];
const SVELTE = ['**/*.svelte', '**/*.svelte.ts'];

const NO_BROWSER_STORAGE = ['localStorage', 'sessionStorage', 'indexedDB'];
const STORAGE_MESSAGE = 'The main process keeps all state, in the data folder.';
const WORDS = '/[A-Za-z]{2}/';
const LABEL =
  '/^(aria-label|aria-valuetext|label|[a-z]+Label|title|subtitle|heading|description|placeholder|note|tip)$/';
const HARD_CODED_TEXT = [
  `:not(SvelteStyleElement) > SvelteText[value=${WORDS}]`,
  `SvelteAttribute[key.name=${LABEL}] > SvelteLiteral[value=${WORDS}]`,
  `CallExpression[callee.name="announce"] > Literal[value=${WORDS}]`,
  `CallExpression[callee.name="announce"] > TemplateLiteral > TemplateElement[value.raw=${WORDS}]`,
];
const CLOCK_MESSAGE = 'core has no clock: take the time as an argument.';

export default defineConfig(
  globalIgnores(['dist', 'release', 'test-results', 'screenshots', 'core/text/generated']),
  { linterOptions: { noInlineConfig: true } },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { parserOptions: { extraFileExtensions: ['.svelte'] } },
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', { max: 400 }],
      'no-warning-comments': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['e2e/bench/in-page.js'], languageOptions: { globals: globals.browser } },
  {
    name: 'CommonJS, which has no import statement',
    files: ['**/*.cjs'],
    languageOptions: { globals: globals.node },
    rules: {
      '@typescript-eslint/no-require-imports': ['error', { allow: ['^node:', '^electron$'] }],
    },
  },
  {
    files: SOURCE,
    plugins: { local: { rules: { 'import-directions': importDirections } } },
    rules: { 'local/import-directions': 'error' },
  },
  {
    name: 'source, with its types',
    files: SOURCE,
    ignores: TESTS,
    extends: [typescript.configs.strictTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    name: 'the one deprecated call, whose successor slows the launch',
    files: ['electron/security/app-scheme.ts'],
    rules: {
      '@typescript-eslint/no-deprecated': ['error', { allow: ['registerBufferProtocol'] }],
    },
  },
  svelte.configs.recommended,
  {
    files: SVELTE,
    languageOptions: { parserOptions: { parser: typescript.parser } },
  },
  {
    name: 'components, whose types svelte-check knows and ESLint does not',
    files: ['**/*.svelte'],
    extends: [typescript.configs.disableTypeChecked],
    rules: { 'no-undef': 'off' },
  },
  {
    name: 'core is pure',
    files: ['core/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['process', 'window', 'document', 'crypto', 'performance', 'setTimeout', 'console'],
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Chance is an argument: take a Random.' },
        { object: 'Date', property: 'now', message: CLOCK_MESSAGE },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: CLOCK_MESSAGE,
        },
      ],
    },
  },
  {
    name: 'the renderer speaks the language of the player',
    files: ['renderer/**/*.{ts,svelte}'],
    ignores: [...TESTS, 'renderer/ui/format.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...HARD_CODED_TEXT.map((selector) => ({
          selector,
          message: 'Text comes from the catalog: see docs/messages.md.',
        })),
      ],
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: 'shared/numbers\\.ts$',
              importNamePattern: '^format',
              message: 'These write English: use renderer/ui/format.ts.',
            },
          ],
        },
      ],
    },
  },
  {
    name: 'the renderer stores nothing',
    files: ['renderer/**/*.{ts,svelte}'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...NO_BROWSER_STORAGE.map((name) => ({ name, message: STORAGE_MESSAGE })),
      ],
      'no-restricted-properties': [
        'error',
        ...NO_BROWSER_STORAGE.map((property) => ({ property, message: STORAGE_MESSAGE })),
      ],
    },
  },
);

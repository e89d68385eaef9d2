import { isBuiltin } from 'node:module';
import path from 'node:path';

/** @import { Rule } from 'eslint' */

/**
 * @typedef {object} Import
 * @property {string} from The importing file, from the project's root.
 * @property {string} to A file from the project's root, or a package's name.
 * @property {boolean} typesOnly
 */

const MODE = /^(?:core|renderer)\/games\/([^/]+)\//;
const SCREENS = /^renderer\/(games|shell)\//;
const IPC_TYPES = /^electron\/ipc\/(contract\.ts$|channels\/)/;
const APP_AND_ITS_PACKAGES = /^(electron|renderer|svelte|bits-ui|virtua)(\/|$)|^game-icon:/;
const TEST_CODE = /\.test\.ts$|\/testing\//;

/** @type {(name: string) => boolean} */
const isElectron = (name) => name === 'electron' || /^electron\/(main|renderer|common)$/.test(name);

/** @type {{ message: string, breaks: (edge: Import) => boolean }[]} */
const DIRECTIONS = [
  {
    message: 'core imports nothing from the app around it.',
    breaks: ({ from, to }) => from.startsWith('core/') && APP_AND_ITS_PACKAGES.test(to),
  },
  {
    message: 'Bundled files reach core as arguments.',
    breaks: ({ from, to }) =>
      from.startsWith('core/') && !TEST_CODE.test(from) && to.startsWith('resources/'),
  },
  {
    message: 'Only electron/ uses Node and touches files.',
    breaks: ({ from, to }) =>
      /^(core|renderer)\//.test(from) && !TEST_CODE.test(from) && isBuiltin(to),
  },
  {
    message: 'The renderer knows only the types of the IPC contract: use `import type`.',
    breaks: ({ from, to, typesOnly }) =>
      from.startsWith('renderer/') &&
      /^electron(\/|$)/.test(to) &&
      !(typesOnly && IPC_TYPES.test(to)),
  },
  {
    message: 'electron/ imports nothing from the renderer.',
    breaks: ({ from, to }) => from.startsWith('electron/') && to.startsWith('renderer/'),
  },
  {
    message: 'Storage and the console are plain Node, so that they run without Electron.',
    breaks: ({ from, to }) => /^electron\/(storage|console)\//.test(from) && isElectron(to),
  },
  {
    message: 'The modes do not import each other.',
    breaks: ({ from, to }) =>
      MODE.test(from) && MODE.test(to) && MODE.exec(from)?.[1] !== MODE.exec(to)?.[1],
  },
  {
    message: 'What the modes share imports no mode.',
    breaks: ({ from, to }) => /^core\/(shared|runs|battle|text)\//.test(from) && MODE.test(to),
  },
  {
    message: "The shared view parts import no mode's screens, and not the shell.",
    breaks: ({ from, to }) => /^renderer\/(ui|fight)\//.test(from) && SCREENS.test(to),
  },
  {
    message: 'The shell, Home, History and Rules import no game: they are handed the list.',
    breaks: ({ from, to }) =>
      /^renderer\/(shell|home|history|rulebook|runs|achievements)\//.test(from) &&
      /^(core|renderer)\/games\//.test(to),
  },
  {
    message: 'What ships imports no test code and no build script.',
    breaks: ({ from, to }) =>
      !TEST_CODE.test(from) && (TEST_CODE.test(to) || /^(e2e|scripts|bin)\//.test(to)),
  },
];

/**
 * Holds `renderer → core ← electron`. It resolves each relative path, which ESLint's own
 * `no-restricted-imports` does not, so the depth of the importing file makes no difference.
 * @type {Rule.RuleModule}
 */
export const importDirections = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const from = path.relative(context.cwd, context.filename).replaceAll(path.sep, '/');

    /** @param {Rule.Node & { importKind?: string, exportKind?: string }} node */
    function check(node) {
      const source = 'source' in node ? node.source : undefined;
      if (source?.type !== 'Literal') return;
      const name = String(source.value);
      const to = name.startsWith('.') ? path.posix.join(from, '..', name) : name;
      const typesOnly = (node.importKind ?? node.exportKind) === 'type';
      const broken = DIRECTIONS.find(({ breaks }) => breaks({ from, to, typesOnly }));
      if (broken) context.report({ node: source, message: broken.message });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

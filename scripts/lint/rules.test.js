import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { describe, expect, it } from 'vitest';

// The samples are not on disk, so the compiler cannot give their types.
const eslint = new ESLint({ overrideConfig: typescript.configs.disableTypeChecked });

async function brokenRules(filePath, code) {
  const text = filePath.endsWith('.svelte') ? `<script lang="ts">${code}</script>` : code;
  const [{ messages }] = await eslint.lintText(text, { filePath });
  return messages.map(({ ruleId, message }) => ruleId ?? message);
}

describe('import directions', () => {
  it.each([
    ['core/games/arena/a.ts', "import '../../../electron/main.ts';"],
    ['core/games/arena/a.ts', "import '../../../renderer/ui/keys.ts';"],
    ['core/games/arena/a.ts', "import 'svelte/store';"],
    ['core/games/arena/a.ts', "import 'node:fs';"],
    ['core/games/arena/a.ts', "import '../../../resources/ListHero.txt?raw';"],
    ['core/games/arena/a.ts', "import '../../testing/properties.ts';"],
    ['core/games/arena/analysis/a.ts', "export * from '../../duel/fight.ts';"],
    ['core/shared/a.ts', "import '../games/survival/run.ts';"],
    ['electron/main.ts', "import '../renderer/main.ts';"],
    ['electron/storage/a.ts', "import 'electron';"],
    ['electron/console/a.ts', "import 'electron/main';"],
    ['renderer/games/duel/A.svelte', "import '../arena/Pick.svelte';"],
    ['renderer/games/duel/a.ts', "void import('../../../core/games/survival/run.ts');"],
    ['renderer/home/a.ts', "import '../games/index.ts';"],
    ['core/runs/a.ts', "import '../games/duel/run.ts';"],
    ['renderer/shell/a.svelte.ts', "import 'fs';"],
    ['renderer/shell/a.ts', "import 'electron';"],
    ['renderer/shell/a.ts', "import '../../electron/ipc/contract.ts';"],
    ['renderer/shell/a.ts', "export type { A } from '../../electron/storage/games.ts';"],
    ['renderer/ui/A.svelte', "import '../shell/bridge.ts';"],
    ['renderer/fight/a.ts', "import '../games/arena/playback.ts';"],
  ])('refuses, in %s, %s', async (file, code) => {
    expect(await brokenRules(file, code)).toEqual(['local/import-directions']);
  });

  it.each([
    ['core/games/arena/analysis/a.ts', "import '../match.ts';"],
    ['core/history/a.ts', "import '../games/duel/fight.ts';"],
    ['core/roster/a.test.ts', "import 'node:fs';"],
    ['electron/storage/a.ts', "import 'node:fs'; import '../../core/games/arena/hero.ts';"],
    [
      'renderer/games/arena/A.svelte',
      "import '../../../core/games/arena/hero.ts'; import '../../ui/keys.ts';",
    ],
    ['renderer/shell/a.ts', "export type { A } from '../../electron/ipc/contract.ts';"],
    [
      'renderer/games/duel/a.ts',
      "export type { A } from '../../../electron/ipc/channels/duel.ts';",
    ],
  ])('allows, in %s, %s', async (file, code) => {
    expect(await brokenRules(file, code)).toEqual([]);
  });
});

it.each([
  ['core/games/duel/a.ts', 'Math.random();', 'no-restricted-properties'],
  ['core/games/duel/a.ts', 'Date.now();', 'no-restricted-properties'],
  ['core/games/duel/a.ts', 'export const now = new Date();', 'no-restricted-syntax'],
  ['core/games/duel/a.ts', 'process.exit();', 'no-restricted-globals'],
  ['renderer/shell/A.svelte', 'localStorage.clear();', 'no-restricted-globals'],
  ['renderer/shell/a.ts', 'window.localStorage.clear();', 'no-restricted-properties'],
])('%s may not hold %s', async (file, code, rule) => {
  expect(await brokenRules(file, code)).toEqual([rule]);
});

describe('text that misses the catalog', () => {
  it.each([
    ['<p>Your turn</p>', ['no-restricted-syntax']],
    ['<p title="{1} ticks">{2}</p>', ['no-restricted-syntax']],
    ['<button onclick={() => announce(`${1} ticks`)}>×</button>', ['no-restricted-syntax']],
    ['<p class="soft">{t("a.b")} · 3</p><style>p { color: red; }</style>', []],
  ])('in %s breaks %j', async (markup, rules) => {
    const [{ messages }] = await eslint.lintText(markup, { filePath: 'renderer/ui/A.svelte' });
    expect(messages.map(({ ruleId }) => ruleId)).toEqual(rules);
  });

  it('includes a number that is written in English', async () => {
    const code = "export { formatNumber } from '../../core/shared/numbers.ts';";
    expect(await brokenRules('renderer/ui/a.ts', code)).toEqual(['no-restricted-imports']);
  });
});

import { expect, test } from 'vitest';
import { CUP } from '../../core/games/index.ts';
import { playerOf } from '../../core/players/identity.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { DataFolder } from './data-folder.ts';
import { RunStore } from './run-store.ts';

const NOW = { epochMs: 1_700_000_000_000, offset: 0 };
const who = (player) => playerOf([], { player });

test('a Cup is continued by whoever set it up or plays in it, and by nobody else', () => {
  const path = temporaryFolder();
  const open = () => new RunStore(new DataFolder(path), CUP, () => []);
  const entrants = [{ player: 'Ana' }, { player: 'Bo' }, { level: 'random' }];
  const choices = { form: 'knockout', entrants, host: 'dice', terms: null };
  open().start(who('Ti'), { seed: { typed: '' }, choices }, undefined, NOW, 'SEED');
  expect(open().inPlay(who('Eve'))).toEqual([]);

  for (const player of ['Ana', 'Ti']) {
    const store = open();
    const [{ key }] = store.inPlay(who(player));
    expect(store.act(who(player), key, { verdict: 'a' }, NOW).ok).toBe(true);
  }
  expect(open().history()).toMatchObject([{ outcome: 'finished' }]);
});

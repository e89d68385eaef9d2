import fc from 'fast-check';
import * as fs from 'node:fs';
import { expect, it } from 'vitest';
import { KINDS } from '../../core/games/duel/rules.ts';
import { DUEL } from '../../core/games/duel/run.ts';
import { DEFAULT_DUEL_SETTINGS } from '../../core/games/duel/settings.ts';
import { claimOn, newPlayerId } from '../../core/players/identity.ts';
import { runAchievements } from '../../core/runs/achievements.ts';
import { finish } from '../../core/shared/work.ts';
import { exampleDuel } from '../../core/testing/duel.ts';
import { seeded } from '../../core/testing/properties.ts';
import { filedRuns } from '../../core/testing/runs.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { DataFolder } from './data-folder.ts';
import { RunStore } from './run-store.ts';

const TI = { id: newPlayerId('Ti'), name: 'Ti', claims: [claimOn('Ti')] };
const KNOWN = [TI];
const CHOICES = { settings: DEFAULT_DUEL_SETTINGS, first: { name: 'Merlin', kind: 'wizard' } };

const anyStep = fc.tuple(
  fc.constantFrom('start', 'act', 'act', 'arrive'),
  fc.constantFrom(...KINDS),
  fc.nat(12),
);

it('comes by each new run to what a fresh reading gives, however far it had been made ready', () => {
  const folder = new DataFolder(temporaryFolder(), { ...fs, fsyncSync: () => undefined });
  const path = folder.pathOf('games.jsonl');
  const figures = (store) => [
    store.history(),
    runAchievements(DUEL, KNOWN, TI.id, store.history()),
  ];
  fc.assert(
    fc.property(fc.array(anyStep, { minLength: 1 }), (steps) => {
      fs.writeFileSync(path, '');
      const store = new RunStore(folder, DUEL, () => KNOWN);
      for (const [number, [step, kind, pauses]] of steps.entries()) {
        const readying = store.readyToList();
        for (let pause = 0; pause < pauses; pause++) readying.next();
        const [action, seed] = [{ kind, name: 'Rival' }, `SEED${number}`];
        const now = { epochMs: Date.UTC(2030, 0, number), offset: 0 };
        if (step === 'arrive') {
          fs.appendFileSync(path, filedRuns(DUEL, exampleDuel({ seed, actions: [action] })));
        } else {
          const [open] = store.inPlay(TI);
          if (step === 'act' && open) store.act(TI, open.key, action, now);
          else store.start(TI, { seed: { typed: '' }, choices: CHOICES }, action, now, seed);
        }
        finish(readying);
      }
      expect(store.history().flatMap(({ run }) => run.actions)).toHaveLength(steps.length);
      expect(figures(store)).toEqual(figures(new RunStore(folder, DUEL, () => KNOWN)));
    }),
    seeded(25),
  );
});

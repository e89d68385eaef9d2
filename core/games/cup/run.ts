import * as v from 'valibot';
import type { ListedRun, RunGame } from '../../runs/game.ts';
import { seatSchema, type Host } from '../../runs/hosting.ts';
import { distinct } from '../../shared/lists.ts';
import { ok } from '../../shared/result.ts';
import { cupAchievements } from './achievements.ts';
import { CUP_RULES } from './fixtures.ts';
import {
  actionsIn,
  applyAction,
  FORMS,
  outcomeOf,
  start,
  VERDICTS,
  type CupAction,
  type CupSetup,
  type CupState,
} from './game.ts';

export type CupChoices = Omit<CupSetup, 'seed'>;

export interface CupShape {
  choices: CupChoices;
  setup: CupSetup;
  state: CupState;
  action: CupAction;
  step: { readonly state: CupState };
  summary: CupState;
  progress: null;
}

export type ListedCup = ListedRun<CupShape>;

const choices = {
  form: v.picklist(FORMS),
  entrants: v.pipe(
    v.array(seatSchema(v.string())),
    v.minLength(CUP_RULES.leastEntrants),
    v.maxLength(CUP_RULES.mostEntrants),
  ),
  host: v.string(),
  terms: v.unknown(),
};

/** The Cup, as it can be played in these games. */
export function cupIn(hosts: readonly Host[]): RunGame<CupShape> {
  function isPlayable({ entrants, host: id, terms }: CupChoices): boolean {
    const host = hosts.find((one) => one.id === id);
    const keys = entrants.map((seat) =>
      'level' in seat ? seat.level : (seat.playerId ?? seat.player),
    );
    return (
      host !== undefined &&
      v.is(host.termsSchema, terms) &&
      distinct(keys).length === entrants.length &&
      entrants.every((seat) => !('level' in seat) || host.levels.includes(seat.level))
    );
  }

  return {
    id: 'cup',
    mode: 'arena',
    variant: 'cup',
    rules: [{ start, actionsIn, applyAction, outcomeOf }],
    migrations: [],
    choicesSchema: v.pipe(
      v.object(choices),
      v.check((chosen) => isPlayable(chosen)),
    ),
    setupSchema: v.pipe(
      v.looseObject({ ...choices, seed: v.pipe(v.string(), v.nonEmpty()) }),
      v.check((setup) => isPlayable(setup)),
    ),
    actionSchema: v.union([
      v.strictObject({ verdict: v.picklist(VERDICTS) }),
      v.strictObject({ move: v.union(hosts.map(({ moveSchema }) => moveSchema)) }),
    ]),
    setUp: (chosen, { seed }) => ok({ seed, ...chosen }),
    othersIn: ({ setup }) => setup.entrants.filter((seat) => 'player' in seat),
    shared: true,
    summarize: ({ state }) => state,
    scoreOf: () => null,
    progressOf: () => null,
    achievements: [],
    sharedAchievements: (cups, isPlayer) =>
      cupAchievements(
        cups.map(({ summary }) => summary),
        isPlayer,
      ),
  };
}

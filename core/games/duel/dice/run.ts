import * as v from 'valibot';
import { signatureSchema } from '../../../players/schemas.ts';
import type { ListedRun, Replay, RunGame } from '../../../runs/game.ts';
import { levelIn } from '../../../runs/hosting.ts';
import { bestOf, sum } from '../../../shared/lists.ts';
import type { Side } from '../../../shared/sides.ts';
import type { Entrant } from '../creatures/summon.ts';
import type { Kind } from '../rules.ts';
import { entrantSchema, withTypedNames } from '../run.ts';
import { DICE_ACHIEVEMENTS } from './achievements.ts';
import {
  actionsIn,
  applyAction,
  challengeSchema,
  entrantOn,
  LEVELS,
  outcomeOf,
  placingSchema,
  start,
  type DiceAction,
  type DiceSetup,
  type DiceState,
  type DiceStep,
  type Level,
} from './game.ts';

export type DiceChoices = Omit<DiceSetup, 'seed'>;

interface Streak {
  readonly side: Side;
  readonly streak: number;
  readonly champion: Entrant;
}

interface DiceSummary {
  /** The streak that is running, and the game's longest. Against the NPC, only the player's count. */
  readonly standing: Streak;
  readonly longest: Streak;
  /** Each fight that side A won. */
  readonly wins: readonly { readonly kind: Kind; readonly hitPoints: number }[];
  /** The most that side A dealt in one turn. */
  readonly hardestTurn: number;
}

export interface DiceShape {
  choices: DiceChoices;
  setup: DiceSetup;
  state: DiceState;
  action: DiceAction;
  step: DiceStep;
  summary: DiceSummary;
  progress: null;
}

export type ListedDice = ListedRun<DiceShape>;

/** Undefined between two players. */
export function levelOf({ rival }: DiceChoices): Level | undefined {
  return levelIn(rival);
}

function summarize({ state, steps }: Replay<DiceShape>): DiceSummary {
  const ends = steps
    .filter(({ events }) => events.at(-1)?.type === 'destroyed')
    .map((step) => step.state);
  const counted: Side[] = levelOf(state.setup) ? ['a'] : ['a', 'b'];
  const streaksIn = (one: DiceState): Streak[] =>
    counted.map((side) => ({ side, streak: one.streaks[side], champion: entrantOn(one, side) }));
  const leaderIn = (states: readonly DiceState[]): Streak =>
    bestOf(states.flatMap(streaksIn), ({ streak }) => streak);
  const dealt = steps.map(({ events }) =>
    sum(events.map((event) => (event.type === 'blow' && event.side === 'a' ? event.damage : 0))),
  );
  return {
    standing: leaderIn([state]),
    longest: leaderIn([...ends, state]),
    wins: ends
      .filter(({ winner }) => winner === 'a')
      .map(({ kinds, gauges }) => ({ kind: kinds.a, hitPoints: gauges.a.hitPoints })),
    hardestTurn: Math.max(0, ...dealt),
  };
}

const choicesSchema = v.object({
  first: entrantSchema,
  opponent: entrantSchema,
  rival: v.union([v.object({ level: v.picklist(LEVELS) }), v.looseObject(signatureSchema.entries)]),
});

export const DICE_DUEL: RunGame<DiceShape> = {
  id: 'dice',
  mode: 'duel',
  variant: 'dice',
  rules: [{ start, actionsIn, applyAction, outcomeOf }],
  migrations: [],
  choicesSchema,
  setupSchema: v.looseObject({ ...choicesSchema.entries, seed: v.pipe(v.string(), v.nonEmpty()) }),
  actionSchema: v.union([placingSchema, challengeSchema, v.literal('stop')]),
  setUp: (choices, { seed }) =>
    withTypedNames({ seed, ...choices }, [choices.first.name, choices.opponent.name]),
  othersIn: ({ setup: { rival } }) => ('player' in rival ? [rival] : []),
  summarize,
  scoreOf({ run, summary: { longest } }) {
    const level = levelOf(run.setup);
    return level && longest.streak > 0 ? { category: level, points: longest.streak } : null;
  },
  progressOf: () => null,
  achievements: DICE_ACHIEVEMENTS,
};

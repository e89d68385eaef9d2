import * as v from 'valibot';
import type { ListedRun, Replay, RunGame, Shape } from '../../runs/game.ts';
import type { Run as StoredRun } from '../../runs/run.ts';
import { seedSchema } from '../../runs/seeds.ts';
import { sum } from '../../shared/lists.ts';
import { parseTypedName } from '../../shared/names.ts';
import { createRandom } from '../../shared/random.ts';
import { ok } from '../../shared/result.ts';
import { nameSchema } from '../../shared/schemas.ts';
import { SURVIVAL_ACHIEVEMENTS } from './achievements.ts';
import {
  ACTIONS,
  actionsIn,
  applyAction,
  outcomeOf,
  start,
  type Action,
  type Step,
  type SurvivalSetup,
} from './actions.ts';
import type { RunState } from './state.ts';
import { tellStory } from './story.ts';
import { CHARACTER_IDS, LAIR_IDS, type CharacterId, type Monster } from './tables.ts';
import { worldOf } from './world.ts';

/** What classic Survival and Winter share. */
export interface CommonShape extends Shape {
  /** `name` is the character's own. */
  setup: SurvivalSetup & { readonly name: string };
  state: RunState;
  action: Action;
  step: Step;
  summary: Readonly<Record<'days' | 'prizes' | 'kills' | 'finds', number>> & {
    readonly slain: readonly Monster[];
  };
}

export interface SurvivalShape extends CommonShape {
  choices: { readonly name: string; readonly character: CharacterId };
  progress: null;
}

export type Run = StoredRun<CommonShape>;
export type ListedSurvival = ListedRun<CommonShape>;

const character = v.picklist(CHARACTER_IDS);

/** Who sets out on a daily seed. */
export function dailyCharacter(seed: string): CharacterId {
  return createRandom(seed, 'survival/character').pick(CHARACTER_IDS);
}

export function asOneStep({ state, steps }: Replay<CommonShape>): Step {
  return { state, beats: steps.flatMap(({ beats }) => beats) };
}

export function summarize(replayed: Replay<CommonShape>): CommonShape['summary'] {
  const { days, prizes, kills, found, last } = tellStory(asOneStep(replayed));
  return {
    days,
    prizes: prizes.length,
    kills: sum(Object.values(kills)),
    finds: found.length,
    slain: LAIR_IDS.filter((lair) => kills[lair] > 0).map(
      (lair) => worldOf(last).lairs[lair].monster,
    ),
  };
}

/** Version 1 had no setup of its own, and named neither its rules nor its variant. */
function fromVersion1(data: unknown): unknown {
  const { seed, character: who, name, ...run } = v.parse(v.looseObject({}), data);
  const setup = { seed, character: who, name };
  return { ...run, variant: 'classic', rules: 1, played: run['started'], setup, hintedAt: null };
}

export const SURVIVAL: RunGame<SurvivalShape> = {
  id: 'survival',
  mode: 'survival',
  variant: 'classic',
  rules: [{ start, actionsIn, applyAction, outcomeOf }],
  migrations: [fromVersion1],
  choicesSchema: v.object({ name: v.pipe(v.string(), v.maxLength(1000)), character }),
  setupSchema: v.looseObject({ seed: seedSchema, character, name: nameSchema }),
  actionSchema: v.picklist(ACTIONS),
  setUp(choices, { seed, daily }) {
    const name = parseTypedName(choices.name);
    if (!name.ok) return name;
    return ok({
      seed,
      character: daily ? dailyCharacter(seed) : choices.character,
      name: name.value,
    });
  },
  summarize,
  scoreOf: ({ run, outcome, summary }) =>
    outcome === 'won' ? { category: run.setup.character, points: -summary.days } : null,
  progressOf: () => null,
  achievements: SURVIVAL_ACHIEVEMENTS,
};

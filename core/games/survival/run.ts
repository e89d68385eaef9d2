import * as v from 'valibot';
import type { ListedRun, Replay, RunGame } from '../../runs/game.ts';
import { replay, type Run as StoredRun } from '../../runs/run.ts';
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
import { tellStory, type Story } from './story.ts';
import { CHARACTER_IDS, type CharacterId } from './tables.ts';

export interface SurvivalShape {
  choices: { readonly name: string; readonly character: CharacterId };
  /** `name` is the character's own. */
  setup: SurvivalSetup & { readonly name: string };
  state: RunState;
  action: Action;
  step: Step;
  summary: Readonly<Record<'days' | 'prizes' | 'kills' | 'finds', number>>;
  progress: null;
}

export type Run = StoredRun<SurvivalShape>;
export type ListedSurvival = ListedRun<SurvivalShape>;

const character = v.picklist(CHARACTER_IDS);

/** Who sets out on a daily seed. */
export function dailyCharacter(seed: string): CharacterId {
  return createRandom(seed, 'survival/character').pick(CHARACTER_IDS);
}

function asOneStep({ state, steps }: Replay<SurvivalShape>): Step {
  return { state, beats: steps.flatMap(({ beats }) => beats) };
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
  summarize(replayed) {
    const { days, prizes, kills, found } = tellStory(asOneStep(replayed));
    return { days, prizes: prizes.length, kills: sum(Object.values(kills)), finds: found.length };
  },
  scoreOf: ({ run, outcome, summary }) =>
    outcome === 'won' ? { category: run.setup.character, points: -summary.days } : null,
  progressOf: () => null,
  achievements: SURVIVAL_ACHIEVEMENTS,
};

/** All that happened in a run, and where it stands now. */
export function replayRun(run: Run): Step {
  return asOneStep(replay(SURVIVAL, run));
}

export function storyOf(run: Run): Story {
  return tellStory(replayRun(run));
}

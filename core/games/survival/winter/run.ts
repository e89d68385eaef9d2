import * as v from 'valibot';
import type { ListedRun, RunGame } from '../../../runs/game.ts';
import { seedSchema } from '../../../runs/seeds.ts';
import { parseTypedName } from '../../../shared/names.ts';
import { createRandom } from '../../../shared/random.ts';
import { fail, ok } from '../../../shared/result.ts';
import { countSchema, nameSchema, wholeNumber } from '../../../shared/schemas.ts';
import { ACTIONS, actionsIn, applyAction, outcomeOf } from '../actions.ts';
import { summarize, type CommonShape } from '../run.ts';
import { CHARACTER_IDS } from '../tables.ts';
import { WINTER_ACHIEVEMENTS } from './achievements.ts';
import { DAILY_LEVEL, LAST_DAYS, LEVELS, openLevel, type Level } from './levels.ts';
import { startWinter, type WinterChoice, type WinterSetup } from './worlds.ts';

type NamedSetup = WinterSetup & { readonly name: string };

export interface WinterShape extends CommonShape {
  /** The search takes a moment, so it is made beforehand, where nothing waits for it. */
  choices: NamedSetup;
  setup: NamedSetup;
  /** The highest level that is open. */
  progress: Level;
}

export type ListedWinter = ListedRun<WinterShape>;

const FOUND = {
  seed: seedSchema,
  character: v.picklist(CHARACTER_IDS),
  level: v.picklist(LEVELS),
  candidate: countSchema,
  lastDay: wholeNumber(LAST_DAYS.earliest, LAST_DAYS.latest),
};

/** What everyone plays on a daily seed. */
export function dailyWinter(seed: string): WinterChoice {
  const character = createRandom(seed, 'winter/character').pick(CHARACTER_IDS);
  return { seed, character, level: DAILY_LEVEL };
}

export const WINTER: RunGame<WinterShape> = {
  id: 'winter',
  mode: 'survival',
  variant: 'winter',
  rules: [{ start: startWinter, actionsIn, applyAction, outcomeOf }],
  migrations: [],
  choicesSchema: v.object({ ...FOUND, name: v.pipe(v.string(), v.maxLength(1000)) }),
  setupSchema: v.looseObject({ ...FOUND, name: nameSchema }),
  actionSchema: v.picklist(ACTIONS),
  setUp(choices, { seed, daily, progress }) {
    const name = parseTypedName(choices.name);
    if (!name.ok) return name;
    const due = daily ? dailyWinter(seed) : { ...choices, seed };
    const keys = ['seed', 'character', 'level'] as const;
    if (keys.some((key) => choices[key] !== due[key])) return fail('world-stale');
    if (!daily && choices.level > progress) return fail('level-closed', { level: progress });
    return ok({ ...choices, name: name.value });
  },
  summarize,
  scoreOf: ({ run, outcome, summary }) =>
    outcome === 'won' ? { category: String(run.setup.level), points: -summary.days } : null,
  progressOf: (own) =>
    openLevel(own.flatMap(({ run, outcome }) => (outcome === 'won' ? [run.setup.level] : []))),
  achievements: WINTER_ACHIEVEMENTS,
};

import * as v from 'valibot';
import { ABANDON, type ListedRun, type Replay, type RunGame } from '../../runs/game.ts';
import { replay, type Run } from '../../runs/run.ts';
import { distinct, peakOf } from '../../shared/lists.ts';
import { parseTypedName } from '../../shared/names.ts';
import { fail, ok, type Result } from '../../shared/result.ts';
import { nameSchema, wholeNumber } from '../../shared/schemas.ts';
import { DUEL_ACHIEVEMENTS } from './achievements.ts';
import type { Entrant, Status } from './creatures/summon.ts';
import { DuelGame, type Fight } from './game.ts';
import { offerName } from './offered-names.ts';
import { KINDS, type Kind } from './rules.ts';
import { isDefault, SETTING_LIMITS, type DuelSettings } from './settings.ts';

interface DuelChoices {
  readonly settings: DuelSettings;
  readonly first: Entrant;
}

interface DuelSetup extends DuelChoices {
  readonly seed: string;
}

interface DuelState {
  readonly setup: DuelSetup;
  /** Its winner stays on. */
  readonly last: Fight | null;
  readonly stopped: boolean;
}

interface DuelSummary {
  readonly fights: number;
  /** The creature left standing, and its wins in a row. Null before the first fight. */
  readonly standing: Streak | null;
  /** The longest streak of the game, and the first creature to reach it. */
  readonly longest: Streak | null;
  /** Who has beaten whom, each pair once. */
  readonly wins: readonly (readonly [winner: Kind, fallen: Kind])[];
}

interface Streak {
  readonly streak: number;
  readonly champion: Status;
}

/** An action sends in the next opponent. */
export interface DuelShape {
  choices: DuelChoices;
  setup: DuelSetup;
  state: DuelState;
  action: Entrant;
  step: { readonly state: DuelState; readonly fight: Fight | null };
  summary: DuelSummary;
  progress: null;
}

export type DuelRun = Run<DuelShape>;
export type ListedDuel = ListedRun<DuelShape>;

export const entrantSchema = v.object({ name: nameSchema, kind: v.picklist(KINDS) });

/** Refuses a new name that cannot be seen. A stored one is read as it is. */
export function withTypedNames<Setup>(setup: Setup, names: readonly string[]): Result<Setup> {
  const refused = names.map((name) => parseTypedName(name)).find((name) => !name.ok);
  return refused ?? ok(setup);
}

export const duelSettingsSchema = v.object({
  strength: wholeNumber(SETTING_LIMITS.strength.min, SETTING_LIMITS.strength.max),
  hitPoints: wholeNumber(SETTING_LIMITS.hitPoints.min, SETTING_LIMITS.hitPoints.max),
  rolled: v.boolean(),
});

const choicesSchema = v.object({ settings: duelSettingsSchema, first: entrantSchema });

function applyAction(
  state: DuelState,
  action: Entrant | typeof ABANDON,
): Result<DuelShape['step']> {
  if (state.stopped) return fail('run-over');
  if (action === ABANDON) return ok({ state: { ...state, stopped: true }, fight: null });
  const { seed, settings, first } = state.setup;
  const game = state.last ? DuelGame.after(seed, state.last) : new DuelGame(seed, settings, first);
  const fight = game.challenge(action);
  return ok({ state: { ...state, last: fight }, fight });
}

/** An opponent may have any name: these have the ones that the game would offer. */
function actionsIn({ setup, last, stopped }: DuelState): Entrant[] {
  const taken = [(last?.champion ?? setup.first).name];
  return stopped ? [] : KINDS.map((kind) => ({ kind, name: offerName(kind, taken) }));
}

function fightsIn({ steps }: Replay<DuelShape>): Fight[] {
  return steps.flatMap(({ fight }) => fight ?? []);
}

function summarize(replayed: Replay<DuelShape>): DuelSummary {
  const fights = fightsIn(replayed);
  const streakOf = (fight: Fight | undefined): Streak | null =>
    fight ? { streak: fight.streak, champion: fight.champion } : null;
  const peak = peakOf(fights, ({ streak }) => streak);
  return {
    fights: fights.length,
    standing: streakOf(fights.at(-1)),
    longest: streakOf(fights.find(({ streak }) => streak === peak)),
    wins: distinct(fights.map(({ champion }) => champion.kind)).flatMap((winner) => {
      const won = fights.filter(({ champion }) => champion.kind === winner);
      return distinct(won.map(({ fallen }) => fallen.kind)).map((kind) => [winner, kind] as const);
    }),
  };
}

const fightOfVersion1 = v.looseObject({ seed: v.string(), number: v.number() });

/** Version 1 had a line for each fight, and told one game from another by its seed. */
function fromVersion1(data: unknown): unknown {
  const { time, seed, settings, first, number, opponent, ...rest } = v.parse(fightOfVersion1, data);
  return {
    ...rest,
    id: seed,
    variant: 'classic',
    origin: 'fresh',
    started: time,
    played: time,
    setup: { seed, settings, first },
    follows: { actions: number - 1 },
    actions: [opponent],
    hints: 0,
    hintedAt: null,
  };
}

export const DUEL: RunGame<DuelShape> = {
  id: 'duel',
  mode: 'duel',
  variant: 'classic',
  rules: [
    {
      start: (setup) => ({ setup, last: null, stopped: false }),
      actionsIn,
      applyAction,
      outcomeOf: ({ stopped }) => (stopped ? 'abandoned' : null),
    },
  ],
  migrations: [fromVersion1],
  endless: true,
  choicesSchema,
  setupSchema: v.looseObject({ ...choicesSchema.entries, seed: v.pipe(v.string(), v.nonEmpty()) }),
  actionSchema: entrantSchema,
  setUp: (choices, { seed }) => withTypedNames({ seed, ...choices }, [choices.first.name]),
  summarize,
  scoreOf: ({ run, summary: { longest } }) =>
    longest && isDefault(run.setup.settings)
      ? { category: 'streak', points: longest.streak }
      : null,
  progressOf: () => null,
  achievements: DUEL_ACHIEVEMENTS,
};

export function fightsOf(run: DuelRun): Fight[] {
  return fightsIn(replay(DUEL, run));
}

/** Of a game in History, which has had a fight. */
export function longestStreakOf({ run, summary }: ListedDuel): Streak {
  if (!summary.longest) throw new Error(`Game ${run.id} has had no fight.`);
  return summary.longest;
}

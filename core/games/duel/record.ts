import * as v from 'valibot';
import { momentSchema, nameSchema, wholeNumber } from '../../shared/schemas.ts';
import type { Moment } from '../../shared/time.ts';
import type { Entrant } from './creatures/summon.ts';
import { DuelGame, type Fight } from './game.ts';
import { DUEL_RULES_VERSION, KINDS } from './rules.ts';
import { SETTING_LIMITS, type DuelSettings } from './settings.ts';

/** The facts of a game. Everything else about it comes from playing them again. */
export interface DuelRecord {
  /** Of its latest fight. */
  readonly time: Moment;
  readonly player: string;
  /** Also tells one game from another. */
  readonly seed: string;
  readonly settings: DuelSettings;
  readonly first: Entrant;
  /** One for each fight. */
  readonly opponents: readonly Entrant[];
}

export const entrantSchema = v.object({ name: nameSchema, kind: v.picklist(KINDS) });

export const duelSettingsSchema = v.object({
  strength: wholeNumber(SETTING_LIMITS.strength.min, SETTING_LIMITS.strength.max),
  hitPoints: wholeNumber(SETTING_LIMITS.hitPoints.min, SETTING_LIMITS.hitPoints.max),
  rolled: v.boolean(),
});

/** One fight as it is stored: a game grows by appending, and is whole after each fight. */
export const storedFightSchema = v.object({
  rules: v.literal(DUEL_RULES_VERSION),
  time: momentSchema,
  player: nameSchema,
  seed: v.pipe(v.string(), v.nonEmpty()),
  settings: duelSettingsSchema,
  first: entrantSchema,
  number: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  opponent: entrantSchema,
});

export type StoredFight = v.InferOutput<typeof storedFightSchema>;

/** The games that stored fights make up, oldest first. A game ends where a fight is missing. */
export function gatherDuels(stored: readonly StoredFight[]): DuelRecord[] {
  const games = new Map<string, DuelRecord & { readonly opponents: Entrant[] }>();
  for (const { time, player, seed, settings, first, number, opponent } of stored) {
    const game = games.get(seed) ?? { time, player, seed, settings, first, opponents: [] };
    if (number !== game.opponents.length + 1) continue;
    game.opponents.push(opponent);
    games.delete(seed);
    games.set(seed, { ...game, time });
  }
  return [...games.values()];
}

/** What to store so that a game has one more fight. */
export function nextFight(
  { player, seed, settings, first, opponents }: Omit<DuelRecord, 'time'>,
  opponent: Entrant,
  time: Moment,
): StoredFight {
  const number = opponents.length + 1;
  return { rules: DUEL_RULES_VERSION, time, player, seed, settings, first, number, opponent };
}

export function replayDuel({ seed, settings, first, opponents }: DuelRecord): Fight[] {
  const game = new DuelGame(seed, settings, first);
  return opponents.map((opponent) => game.challenge(opponent));
}

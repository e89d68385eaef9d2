import type { Signature } from '../../players/identity.ts';
import {
  achievementsOf,
  type Achievement,
  type AchievementRule,
} from '../../progress/achievements.ts';
import { CUP_RULES, winnerOf } from './fixtures.ts';
import { placesOf, type CupState } from './game.ts';
import { meets } from './standings.ts';

/** A finished Cup, and the player's place in its list of entrants. */
interface Entry {
  readonly cup: CupState;
  readonly entrant: number;
}

/** The least size of a round robin in which a clean sweep counts. */
export const SWEEP_ENTRANTS = 4;

function won(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ cup, entrant }) => placesOf(cup)[0]?.entrant === entrant);
}

function isSweep({ cup: { setup, fixtures }, entrant }: Entry): boolean {
  return (
    setup.form === 'round-robin' &&
    setup.entrants.length >= SWEEP_ENTRANTS &&
    fixtures.every((fixture) => !meets(fixture, entrant) || winnerOf(fixture) === entrant)
  );
}

const RULES = [
  { id: 'contender', goal: 1, count: (entries) => entries.length },
  { id: 'silverware', goal: 1, count: (entries) => won(entries).length },
  { id: 'clean-sweep', goal: 1, count: (entries) => entries.filter(isSweep).length },
  {
    id: 'full-field',
    goal: 1,
    count: (entries) =>
      won(entries).filter(({ cup }) => cup.setup.entrants.length === CUP_RULES.mostEntrants).length,
  },
  { id: 'dynasty', goal: 3, count: (entries) => won(entries).length },
] as const satisfies readonly AchievementRule<readonly Entry[]>[];

export type CupAchievement = (typeof RULES)[number]['id'];

/** They go to those who play in a Cup, whoever set it up. */
export function cupAchievements(
  cups: readonly CupState[],
  isPlayer: (one: Signature) => boolean,
): Achievement[] {
  const entries = cups
    .filter(({ outcome }) => outcome === 'finished')
    .map((cup) => ({
      cup,
      entrant: cup.setup.entrants.findIndex((seat) => 'player' in seat && isPlayer(seat)),
    }))
    .filter(({ entrant }) => entrant >= 0);
  return achievementsOf<readonly Entry[]>(RULES, entries);
}

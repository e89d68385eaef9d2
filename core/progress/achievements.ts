import { ELEMENTS } from '../battle/elements.ts';
import { NPC_NAMES } from '../games/arena/players.ts';
import type { Fight } from '../games/duel/game.ts';
import { isDefault } from '../games/duel/settings.ts';
import { sum } from '../shared/lists.ts';
import { nameKey } from '../shared/names.ts';
import { whyUnranked } from '../games/survival/bests.ts';
import { CHARACTER_IDS } from '../games/survival/tables.ts';
import { deedsOf, type Deeds, type Games } from './deeds.ts';
import { longestStreak, opponentOf, peakRating } from './ladder.ts';
import { FIRST_RATING } from './rating.ts';

export const MODES = ['Arena', 'Duel', 'Survival'] as const;
type Mode = (typeof MODES)[number];

interface Rule {
  readonly name: string;
  readonly text: string;
  readonly goal: number;
  readonly count: (deeds: Deeds) => number;
}

const SKILLED_NPCS = [NPC_NAMES.veteran, NPC_NAMES.master, NPC_NAMES.rival];

function distinct<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string | undefined,
): string[] {
  return [...new Set(items.map(keyOf))].filter((key) => key !== undefined);
}

function heroesOfWins({ wins }: Deeds): number {
  const names = new Set<string>();
  for (const { match, side } of wins) for (const name of match.heroes[side]) names.add(name);
  return distinct([...names], nameKey).length;
}

function fairFights({ fights }: Deeds): Fight[] {
  return fights.filter(({ settings }) => isDefault(settings));
}

const RULES = {
  Arena: [
    { name: 'First Blood', text: 'Win a match.', goal: 1, count: ({ wins }) => wins.length },
    { name: 'Conqueror', text: 'Win 50 matches.', goal: 50, count: ({ wins }) => wins.length },
    {
      name: 'Unstoppable',
      text: 'Win 5 matches in a row.',
      goal: 5,
      count: ({ matches }) => longestStreak(matches),
    },
    {
      name: 'Flawless',
      text: 'Win without losing a hero.',
      goal: 1,
      count: ({ wins }) => wins.filter(({ match }) => match.flawless).length,
    },
    {
      name: 'Five Skies',
      text: 'Win in every environment.',
      goal: ELEMENTS.length,
      count: ({ wins }) => distinct(wins, ({ match }) => match.environment).length,
    },
    { name: 'Talent Scout', text: 'Win with 10 different heroes.', goal: 10, count: heroesOfWins },
    {
      name: 'Strategist',
      text: 'Win 3 Drafts.',
      goal: 3,
      count: ({ wins }) => wins.filter(({ match }) => match.drafted).length,
    },
    {
      name: 'Bragging Rights',
      text: 'Beat a second player.',
      goal: 1,
      count: ({ wins }) =>
        distinct(wins, opponentOf).filter((name) => !Object.values(NPC_NAMES).includes(name))
          .length,
    },
    {
      name: 'Giant Slayer',
      text: 'Beat the Veteran, the Master and the Rival.',
      goal: SKILLED_NPCS.length,
      count: ({ wins }) =>
        distinct(wins, opponentOf).filter((name) => SKILLED_NPCS.includes(name)).length,
    },
    {
      name: 'Rising Star',
      text: `Climb 200 points, to a rating of ${FIRST_RATING + 200}.`,
      goal: 200,
      count: ({ matches }) => Math.round(peakRating(matches)) - FIRST_RATING,
    },
  ],
  Duel: [
    { name: 'The Gauntlet', text: 'Stage a fight.', goal: 1, count: ({ fights }) => fights.length },
    {
      name: 'Ringmaster',
      text: 'Stage 50 fights.',
      goal: 50,
      count: ({ fights }) => fights.length,
    },
    {
      name: 'Last One Standing',
      text: 'Reach a streak of 3 at the default settings.',
      goal: 3,
      count: (deeds) => fairFights(deeds).reduce((best, { streak }) => Math.max(best, streak), 0),
    },
    {
      name: 'Menagerie',
      text: 'See a Wizard, an Elf, a Dwarf and a Demon win.',
      goal: 4,
      count: ({ fights }) =>
        distinct(fights, ({ champion }) => champion.kind.replace('+wand', '')).length,
    },
    {
      name: 'Against the Odds',
      text: 'See a Dwarf or a Demon beat an Elf at the default settings.',
      goal: 1,
      count: (deeds) =>
        fairFights(deeds).filter(
          ({ champion, fallen }) =>
            ['dwarf', 'demon'].includes(champion.kind) && fallen.kind === 'elf',
        ).length,
    },
  ],
  Survival: [
    {
      name: 'Homecoming',
      text: 'Bring home all three prizes.',
      goal: 1,
      count: ({ wonRuns }) => wonRuns.length,
    },
    {
      name: 'Three Paths',
      text: 'Win with each character.',
      goal: CHARACTER_IDS.length,
      count: ({ wonRuns }) => distinct(wonRuns, ({ character }) => character).length,
    },
    {
      name: 'Swift Return',
      text: 'Win in 5 days or fewer, in a run that counts for a best.',
      goal: 1,
      count: ({ wonRuns }) =>
        wonRuns.filter((run) => run.days <= 5 && whyUnranked(run) === null).length,
    },
    {
      name: 'Monster Hunter',
      text: 'Kill 50 monsters.',
      goal: 50,
      count: ({ runs }) => sum(runs.flatMap(({ kills }) => Object.values(kills))),
    },
    {
      name: 'Prospector',
      text: 'Find a weapon or armor in the Mine.',
      goal: 1,
      count: ({ runs }) => sum(runs.map(({ found }) => found.length)),
    },
    {
      name: 'Daily Bread',
      text: 'Win a daily run at the first try.',
      goal: 1,
      count: ({ wonRuns }) => wonRuns.filter(({ origin }) => origin === 'daily').length,
    },
  ],
} as const satisfies Record<Mode, readonly Rule[]>;

export type AchievementName = (typeof RULES)[Mode][number]['name'];

export interface Achievement {
  readonly mode: Mode;
  readonly name: AchievementName;
  readonly text: string;
  readonly goal: number;
  /** From 0 to `goal`, at which it is earned. */
  readonly progress: number;
}

export function achievementsOf(games: Games, player: string): Achievement[] {
  const deeds = deedsOf(games, player);
  return MODES.flatMap((mode) =>
    RULES[mode].map(({ name, text, goal, count }) => {
      return { mode, name, text, goal, progress: Math.min(goal, count(deeds)) };
    }),
  );
}

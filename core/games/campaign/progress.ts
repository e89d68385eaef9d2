import { distinctIn, peakOf, sum } from '../../shared/lists.ts';
import { BOSS_IDS, HERO_IDS, type BossId } from './content/heroes.ts';
import type { CampaignSummary, Met } from './summary.ts';
import { MAX_LEVEL, MAX_RANK } from './tables.ts';
import { UNLOCK_IDS, type UnlockId } from './unlocks.ts';

/** One of a player's runs, in play or ended. */
export interface Played {
  readonly run: { readonly origin: string };
  readonly outcome: string | null;
  readonly summary: CampaignSummary;
}

interface Goal {
  readonly goal: number;
  readonly count: (runs: readonly Played[]) => number;
}

type Figure = (summary: CampaignSummary) => number;

function total(goal: number, figure: Figure): Goal {
  return { goal, count: (runs) => sum(runs.map(({ summary }) => figure(summary))) };
}

function peak(goal: number, figure: Figure): Goal {
  return { goal, count: (runs) => peakOf(runs, ({ summary }) => figure(summary)) };
}

function different(goal: number, items: (summary: CampaignSummary) => readonly string[]): Goal {
  return { goal, count: (runs) => distinctIn(runs, ({ summary }) => items(summary)).length };
}

function among(counts: (played: Played) => boolean, { goal, count }: Goal): Goal {
  return { goal, count: (runs) => count(runs.filter(counts)) };
}

const isWon = ({ outcome }: Played): boolean => outcome === 'won';
const isDaily = ({ run }: Played): boolean => run.origin.startsWith('daily');
const once = total(1, () => 1);

/** A daily run is played at its own level, open or not, so it opens none. */
function levelWon(goal: number): Goal {
  return among(
    (played) => isWon(played) && !isDaily(played),
    peak(goal, ({ level }) => level),
  );
}

function beat(boss: BossId): Goal {
  return total(1, ({ beaten }) => Number(beaten.includes(boss)));
}

/** In ticks. */
export const SWIFT_WIN = 350;

const UNLOCKS: Readonly<Record<UnlockId, Goal>> = {
  veteran: peak(MAX_RANK, ({ topRank }) => topRank),
  heirloom: total(4, ({ elites }) => elites),
  pact: total(3, ({ bargains }) => bargains.length),
  charm: among(
    ({ outcome }) => outcome === 'won' || outcome === 'lost',
    total(3, () => 1),
  ),
  'spiked-mail': beat('mother-briar'),
  'ember-urn': beat('pyre-sultan'),
  sundial: beat('barrow-king'),
  'warding-mirror': beat('mirror-regent'),
  'tattered-flag': beat('drowned-admiral'),
  'rivals-knot': total(30, ({ wins }) => wins),
  'oath-ring': total(1, ({ trioBosses }) => trioBosses),
  'dragons-hoard': peak(200, ({ mostCoins }) => mostCoins),
  'cracked-hourglass': total(1, ({ fastestWin }) => Number((fastestWin ?? Infinity) <= SWIFT_WIN)),
  'ancient-scroll': among(isWon, once),
};

export interface Unlock {
  readonly id: UnlockId;
  readonly goal: number;
  /** From 0 to `goal`, at which it is open. */
  readonly progress: number;
}

/** What a player's runs have opened and shown: all that the codex and a new run need. */
export interface CampaignProgress {
  /** How many runs have been started. */
  readonly runs: number;
  /** The highest level that can be started. */
  readonly level: number;
  readonly opened: readonly UnlockId[];
  readonly unlocks: readonly Unlock[];
  readonly met: Met;
  readonly beaten: readonly BossId[];
}

export function progressOf(runs: readonly Played[]): CampaignProgress {
  const unlocks = UNLOCK_IDS.map((id) => {
    const { goal, count } = UNLOCKS[id];
    return { id, goal, progress: Math.min(goal, count(runs)) };
  });
  const all = <Item>(items: (summary: CampaignSummary) => readonly Item[]): Item[] =>
    distinctIn(runs, ({ summary }) => items(summary));
  return {
    runs: runs.length,
    level: Math.min(MAX_LEVEL, levelWon(MAX_LEVEL).count(runs) + 1),
    opened: unlocks.filter(({ goal, progress }) => progress === goal).map(({ id }) => id),
    unlocks,
    met: {
      heroes: all(({ met }) => met.heroes),
      relics: all(({ met }) => met.relics),
      bosses: all(({ met }) => met.bosses),
      shrines: all(({ met }) => met.shrines),
    },
    beaten: all(({ beaten }) => beaten),
  };
}

export const ACHIEVEMENTS = [
  { id: 'housebreaker', ...total(1, ({ beaten }) => beaten.length) },
  { id: 'long-road', ...among(isWon, once) },
  { id: 'seasoned', ...levelWon(5) },
  { id: 'legend', ...levelWon(MAX_LEVEL) },
  { id: 'five-crowns', ...different(BOSS_IDS.length, ({ beaten }) => beaten) },
  {
    id: 'unbowed',
    ...among(
      isWon,
      total(1, ({ setbacks }) => Number(setbacks === 0)),
    ),
  },
  { id: 'one-blood', ...total(1, ({ kinBosses }) => kinBosses) },
  { id: 'every-banner', ...different(HERO_IDS.length, ({ victors }) => victors) },
  { id: 'collector', ...peak(10, ({ mostRelics }) => mostRelics) },
  { id: 'fine-print', ...different(10, ({ bargains }) => bargains) },
  { id: 'days-march', ...among((played) => isWon(played) && isDaily(played), once) },
] as const;

import { createRandom, type Random } from '../../../shared/random.ts';
import { startingState, type RunState } from '../state.ts';
import {
  CHARACTERS,
  DROPS,
  GEAR,
  gearFor,
  LAIRS,
  SLOTS,
  type CharacterId,
  type Lair,
} from '../tables.ts';
import type { World } from '../world.ts';
import type { Level } from './levels.ts';
import { BREEDS } from './monsters.ts';

/** All that decides which world a run has. */
export interface WinterChoice {
  readonly seed: string;
  readonly character: CharacterId;
  readonly level: Level;
}

/** With what the search found, so that a run replays without one. */
export interface WinterSetup extends WinterChoice {
  readonly candidate: number;
  readonly lastDay: number;
}

/** Monsters grow with the level and with the character, so that a run lasts about a week for all. */
const HARSHNESS: Readonly<Record<CharacterId, number>> = { samurai: 0, archer: 1, paladin: 2 };
const HEALTH_PERCENT_A_STEP = 5;
const STEPS_A_DAMAGE = 4;

/** Every sum of money in Winter is a multiple of this, which makes a world five times quicker to solve. */
const COIN = 5;

const GROUP_SIZES = [
  [1, 2],
  [1, 3],
  [1, 3],
  [1, 4],
  [2, 3],
] as const;

/** The classic drops, with the single coin made into a purse. */
const WINTER_DROPS = DROPS.map((group) => ({
  ...group,
  drops: group.drops.map(({ drop, percent }) => ({
    drop:
      drop.kind === 'money' ? { ...drop, coins: COIN * (1 + Math.floor(drop.coins / COIN)) } : drop,
    percent,
  })),
}));

export function startWinter(setup: WinterSetup): RunState {
  const world = { ...candidateWorld(setup, setup.candidate), lastDay: setup.lastDay };
  return { ...startingState(CHARACTERS[setup.character], setup.seed), world };
}

/** One of the worlds that a seed gives, as yet with no last day. */
export function candidateWorld({ seed, character, level }: WinterChoice, candidate: number): World {
  const random = createRandom(seed, `winter/world/${level}/${candidate}`);
  const harshness = HARSHNESS[character] + Math.floor(level / 2);
  const lairs = {
    cave: drawLair(random, 'cave', harshness),
    forest: drawLair(random, 'forest', harshness),
    river: drawLair(random, 'river', harshness),
    mine: { ...LAIRS.mine, largestGroup: random.int(3, 5) },
  };
  const stock = SLOTS.flatMap((slot) => random.sample(gearFor(slot), random.int(2, 3)));
  const prices = stock.map((gear) => [gear, GEAR[gear].price + COIN * random.int(-1, 1)] as const);
  return { lairs, prices: Object.fromEntries(prices), drops: WINTER_DROPS };
}

function drawLair(random: Random, lair: keyof typeof BREEDS, harshness: number): Lair {
  const { damage, health, ...breed } = random.pick(BREEDS[lair]);
  const [smallestGroup, largestGroup] = random.pick(GROUP_SIZES);
  return {
    ...breed,
    smallestGroup,
    largestGroup,
    damages: [
      damage + Math.floor((harshness + random.int(0, STEPS_A_DAMAGE - 1)) / STEPS_A_DAMAGE),
    ],
    health:
      health + Math.floor((health * harshness * HEALTH_PERCENT_A_STEP) / 100) + random.int(-1, 2),
    prize: LAIRS[lair].prize,
  };
}

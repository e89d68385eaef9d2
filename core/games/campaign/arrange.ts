// One line-up on a battlefield: what the engine is given, and what its winner means.
import type { Element } from '../../battle/elements.ts';
import type { Hero, Slot, Stat, Trio } from '../../battle/hero.ts';
import type { MatchExtras, MatchSetup, Winner } from '../../battle/match.ts';
import type { Boost, Extras } from '../../battle/powers.ts';
import { itemWhere } from '../../shared/lists.ts';
import type { Battlefield, Contender, Scenario } from './battlefield.ts';
import type { Stand } from './content/charm.ts';
import type { HeroId } from './content/heroes.ts';
import type { BattleResult } from './state.ts';

class Standing implements Stand {
  readonly hero: Hero;
  readonly slot: Slot;
  readonly mates: readonly Hero[];
  readonly opponent: Hero;
  readonly environment: Element;
  readonly wounds: number;
  readonly opponentWounds: number;
  boosts: readonly Boost[];
  source = '';

  constructor(
    own: Contender,
    slot: Slot,
    mates: readonly Hero[],
    other: Contender,
    environment: Element,
  ) {
    this.hero = own.hero;
    this.slot = slot;
    this.mates = mates;
    this.opponent = other.hero;
    this.environment = environment;
    this.wounds = 100 - own.health;
    this.opponentWounds = 100 - other.health;
    this.boosts = own.boosts;
  }

  give(stat: Stat, percent: number): void {
    if (percent === 0) return;
    this.boosts = [...this.boosts, { stat, percent: 100 + percent, source: this.source }];
  }
}

const MATES: Trio<readonly Slot[]> = [
  [1, 2],
  [0, 2],
  [0, 1],
];

function extrasOf(
  team: Trio<Contender>,
  slot: Slot,
  other: Contender,
  environment: Element,
): Extras {
  const own = team[slot];
  // A team of one hero three times stands for that hero alone.
  const others = team[0] === team[1] ? [] : MATES[slot];
  const stand = new Standing(
    own,
    slot,
    others.map((mate) => team[mate].hero),
    other,
    environment,
  );
  for (const from of others) {
    for (const { source, value: aura } of team[from].auras) {
      stand.source = source;
      aura(stand, from);
    }
  }
  for (const { source, value: boost } of own.boosters) {
    stand.source = source;
    boost(stand);
  }
  return { healthPercent: own.health, boosts: stand.boosts, ignored: own.ignored, kit: own.kit };
}

/** What the engine needs to play a line-up. */
export function arrange(
  { limit, climate }: Battlefield,
  a: Trio<Contender>,
  { environment: drawn, enemies: b }: Scenario,
): [MatchSetup, MatchExtras] {
  const environment = climate?.(a[0].hero.element) ?? drawn;
  const extras = (own: Trio<Contender>, other: Trio<Contender>): Trio<Extras> => [
    extrasOf(own, 0, other[0], environment),
    extrasOf(own, 1, other[1], environment),
    extrasOf(own, 2, other[2], environment),
  ];
  return [
    {
      teams: { a: [a[0].hero, a[1].hero, a[2].hero], b: [b[0].hero, b[1].hero, b[2].hero] },
      environment,
      limit,
    },
    { a: extras(a, b), b: extras(b, a) },
  ];
}

export function resultOf({ drawsWin }: Battlefield, winner: Winner): BattleResult {
  if (winner === 'b') return 'loss';
  return winner === 'a' || drawsWin ? 'win' : 'draw';
}

export function teamOf({ warband }: Battlefield, lineup: Trio<HeroId>): Trio<Contender<HeroId>> {
  const find = (hero: HeroId): Contender<HeroId> => itemWhere(warband, ({ id }) => id === hero);
  return [find(lineup[0]), find(lineup[1]), find(lineup[2])];
}

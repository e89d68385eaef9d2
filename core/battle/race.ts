import { bySide, otherSide, type Sides } from '../shared/sides.ts';
import type { Element } from './elements.ts';
import { applyFactors, environmentFactors, opponentFactors, teammateFactors } from './factors.ts';
import type { Hero, Slot } from './hero.ts';
import { blowDamage, type Fighter, type Match } from './match.ts';
import { fromUnits, toUnits } from './units.ts';

type Entrant = Pick<Fighter, 'hero' | 'factors'>;

/** What one hero needs to fell another. With no damage, the blows and ticks are Infinity. */
export interface Pace {
  readonly damage: number;
  readonly blows: number;
  /** From the opening blow to the last. */
  readonly ticks: number;
}

export function paceOf(striker: Entrant, target: Entrant): Pace {
  const own = applyFactors(striker.hero, striker.factors);
  const other = applyFactors(target.hero, target.factors);
  const damage = blowDamage(own.attack, other.defense);
  const blows = Math.ceil(other.health / damage);
  return { damage: fromUnits(damage), blows, ticks: fromUnits((blows - 1) * own.speed) };
}

/** How a pair ends, for side A. */
export type PairEnd = 'won' | 'lost' | 'both-fall' | 'out-of-time';

export function endOf(falls: Sides<boolean>): PairEnd {
  if (falls.a) return falls.b ? 'both-fall' : 'lost';
  return falls.b ? 'won' : 'out-of-time';
}

export function pairEnd({ fighters }: Match, slot: Slot): PairEnd {
  return endOf(bySide((side) => fighters[side][slot].healthLeft === 0));
}

/** Two heroes with the whole clock to themselves. */
export interface Race {
  readonly fighters: Sides<Entrant & { readonly health: number; readonly healthLeft: number }>;
  readonly end: PairEnd;
  /** The percentage of its health that the winner keeps, at least 1: above 0 for A, below for B. */
  readonly margin: number;
}

/** As the first pair of `playMatch` would end, without playing a blow. */
export function raceAlone(
  heroes: Sides<Hero>,
  environment: Element,
  limit: number,
  teammates: Sides<readonly Hero[]> = { a: [], b: [] },
): Race {
  const entrants = bySide((side) => {
    const hero = heroes[side];
    const opponent = heroes[otherSide(side)].element;
    const factors = [
      ...teammateFactors(hero, teammates[side]),
      ...opponentFactors(hero, opponent),
      ...environmentFactors(hero, environment),
    ];
    return { hero, factors };
  });
  const units = bySide((side) => applyFactors(heroes[side], entrants[side].factors));
  const killedAt = bySide(
    (side) => (paceOf(entrants[side], entrants[otherSide(side)]).blows - 1) * units[side].speed,
  );
  const closed = Math.min(killedAt.a, killedAt.b, toUnits(limit));
  const left = bySide((side) => {
    const { attack, speed } = units[otherSide(side)];
    const taken = (Math.floor(closed / speed) + 1) * blowDamage(attack, units[side].defense);
    return Math.max(0, units[side].health - taken);
  });
  const end = endOf(bySide((side) => left[side] === 0));
  const kept = bySide((side) =>
    left[side] === 0 ? 0 : Math.max(1, Math.round((left[side] / units[side].health) * 100)),
  );
  return {
    fighters: bySide((side) => ({
      ...entrants[side],
      health: fromUnits(units[side].health),
      healthLeft: fromUnits(left[side]),
    })),
    end,
    margin: end === 'out-of-time' ? 0 : kept.a - kept.b,
  };
}

import { createRandom, type Random } from '../../shared/random.ts';
import { bySide, otherSide, SIDES, type Side, type Sides } from '../../shared/sides.ts';
import { missesTurn, type Blow, type Creature } from './creatures/creature.ts';

export type Happening =
  | { readonly type: 'coin' }
  | { readonly type: 'missed' }
  | { readonly type: 'destroyed' }
  | ({ readonly type: 'blow' } & Omit<Blow, 'hitPointsLeft'>);

export type FightEvent = Happening & {
  /** Who won the coin, strikes, misses a turn or is destroyed. */
  readonly side: Side;
  /** From 1. The coin is tossed at 0. */
  readonly turn: number;
  /** Afterwards. */
  readonly hitPoints: Sides<number>;
};

/** Has two creatures fight until one is destroyed. Each fight of a seed has draws of its own. */
export function fightToTheDeath(pair: Sides<Creature>, seed: string, number: number): FightEvent[] {
  const stream = (purpose: string): Random => createRandom(seed, `duel ${number} ${purpose}`);
  const dice = { damage: stream('damage'), specials: stream('specials') };
  const standing = (): Sides<number> => bySide((side) => pair[side].hitPoints);
  let side = stream('coin').pick(SIDES);
  const events: FightEvent[] = [{ type: 'coin', side, turn: 0, hitPoints: standing() }];
  for (let turn = 1; ; turn++, side = otherSide(side)) {
    if (missesTurn(pair[side])) {
      events.push({ type: 'missed', side, turn, hitPoints: standing() });
      continue;
    }
    const target = otherSide(side);
    for (const { hitPointsLeft, ...blow } of pair[side].attack(pair[target], dice)) {
      const hitPoints = { ...standing(), [target]: hitPointsLeft };
      events.push({ type: 'blow', side, turn, hitPoints, ...blow });
    }
    if (pair[target].destroyed) {
      events.push({ type: 'destroyed', side: target, turn, hitPoints: standing() });
      return events;
    }
  }
}

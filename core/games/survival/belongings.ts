import { fail, ok, type Result } from '../../shared/result.ts';
import { GEAR, type Drop, type GearId, type LairId } from './tables.ts';
import { worldOf, type InWorld, type World } from './world.ts';

export interface Belongings extends InWorld {
  readonly weapon: GearId | null;
  readonly armor: GearId | null;
  readonly money: number;
}

export function bonusOf(gear: GearId | null): number {
  return gear === null ? 0 : GEAR[gear].bonus;
}

export function isUpgrade(held: Belongings, gear: GearId): boolean {
  return bonusOf(gear) > bonusOf(held[GEAR[gear].slot]);
}

/** What is held after picking up a drop: gear only ever replaces worse gear. */
export function pickUp<Held extends Belongings>(held: Held, drop: Drop): Held {
  if (drop.kind === 'money') return { ...held, money: held.money + drop.coins };
  if (drop.kind === 'nothing' || !isUpgrade(held, drop.gear)) return held;
  return { ...held, [GEAR[drop.gear].slot]: drop.gear };
}

/** What is held after a purchase, or why the store refuses it. */
export function purchase<Held extends Belongings>(held: Held, gear: GearId): Result<Held> {
  const { slot } = GEAR[gear];
  const price = worldOf(held).prices[gear];
  const current = held[slot];
  if (current === gear) return fail('gear-held');
  if (current !== null && !isUpgrade(held, gear)) {
    return fail('gear-weaker', { held: current });
  }
  if (price === undefined) return fail('gear-sold-out');
  if (price > held.money) {
    return fail('gear-dear', { coins: price - held.money });
  }
  return ok({ ...held, [slot]: gear, money: held.money - price });
}

export interface Spoil {
  readonly drop: Drop;
  readonly chance: number;
}

/** Everything that one kill in a lair can bring. */
export function spoilsOf({ lairs, drops }: World, lair: LairId): readonly Spoil[] {
  const { reward } = lairs[lair];
  if (reward !== 'loot') return [{ drop: { kind: 'money', coins: reward }, chance: 1 }];
  return drops.flatMap((group) =>
    group.drops.map(({ drop, percent }) => ({
      drop,
      chance: (group.percent / 100) * (percent / 100),
    })),
  );
}

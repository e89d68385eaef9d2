import { ATTRIBUTES } from '../rules.ts';
import { Creature, type Blow, type Dice, type Prospects } from './creature.ts';

const withHellfire = (base: number): number => base + ATTRIBUTES.demon.hellfireDamage;

export class Demon extends Creature {
  readonly species = 'demon';
  readonly hellfirePercent = ATTRIBUTES.demon.hellfirePercent;

  get prospects(): Prospects {
    const boost = { percent: this.hellfirePercent, apply: withHellfire };
    return { blowsPerTurn: 1, stunPercent: 0, boost };
  }

  attack(target: Creature, dice: Dice): Blow[] {
    return dice.specials.chance(this.hellfirePercent)
      ? [this.strike(target, dice, 'hellfire', withHellfire)]
      : [this.strike(target, dice)];
  }
}

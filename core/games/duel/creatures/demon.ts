import { ATTRIBUTES, DICE } from '../rules.ts';
import {
  Creature,
  type Blow,
  type Dice,
  type Hit,
  type Placing,
  type Prospects,
} from './creature.ts';

export class Demon extends Creature {
  readonly species = 'demon';
  readonly hellfirePercent = ATTRIBUTES.demon.hellfirePercent;
  readonly meter = DICE.meters.demon;

  get prospects(): Prospects {
    const { hellfireDamage } = ATTRIBUTES.demon;
    return {
      blowsPerTurn: 1,
      stunPercent: 0,
      boost: {
        special: 'hellfire',
        percent: this.hellfirePercent,
        apply: (base) => base + hellfireDamage,
      },
    };
  }

  attack(target: Creature, dice: Dice): Blow[] {
    return [this.strike(target, dice, this.prospects.boost)];
  }

  unleash({ strike }: Placing, foeGuard: number): Hit[] {
    const hit = this.hit(strike, foeGuard, 'hellfire');
    return [{ ...hit, damage: hit.damage + DICE.hellfireDamage }];
  }
}

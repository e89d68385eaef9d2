import { ATTRIBUTES, DICE } from '../rules.ts';
import {
  Creature,
  type Blow,
  type Dice,
  type Hit,
  type Placing,
  type Prospects,
} from './creature.ts';

export class Dwarf extends Creature {
  readonly species = 'dwarf';
  readonly doublePercent = ATTRIBUTES.dwarf.doublePercent;
  readonly meter = DICE.meters.dwarf;

  get prospects(): Prospects {
    return {
      blowsPerTurn: 1,
      stunPercent: 0,
      boost: { special: 'double', percent: this.doublePercent, apply: (base) => base * 2 },
    };
  }

  attack(target: Creature, dice: Dice): Blow[] {
    return [this.strike(target, dice, this.prospects.boost)];
  }

  unleash({ strike }: Placing, foeGuard: number): Hit[] {
    return [this.hit(strike * 2, foeGuard, 'double')];
  }
}

import { ATTRIBUTES } from '../rules.ts';
import { Creature, type Blow, type Dice, type Prospects } from './creature.ts';

export class Dwarf extends Creature {
  readonly species = 'dwarf';
  readonly doublePercent = ATTRIBUTES.dwarf.doublePercent;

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
}

import { ATTRIBUTES } from '../rules.ts';
import { Creature, type Blow, type Dice, type Prospects } from './creature.ts';

const doubled = (base: number): number => base * 2;

export class Dwarf extends Creature {
  readonly species = 'dwarf';
  readonly doublePercent = ATTRIBUTES.dwarf.doublePercent;

  get prospects(): Prospects {
    const boost = { percent: this.doublePercent, apply: doubled };
    return { blowsPerTurn: 1, stunPercent: 0, boost };
  }

  attack(target: Creature, dice: Dice): Blow[] {
    return dice.specials.chance(this.doublePercent)
      ? [this.strike(target, dice, 'double', doubled)]
      : [this.strike(target, dice)];
  }
}

import { ATTRIBUTES } from '../rules.ts';
import { Creature, type Blow, type Dice, type Prospects } from './creature.ts';

export class Elf extends Creature {
  readonly species = 'elf';
  readonly blowsPerTurn = ATTRIBUTES.elf.blowsPerTurn;

  get prospects(): Prospects {
    return { blowsPerTurn: this.blowsPerTurn, stunPercent: 0 };
  }

  attack(target: Creature, dice: Dice): Blow[] {
    const blows = [this.strike(target, dice)];
    while (blows.length < this.blowsPerTurn && !target.destroyed) {
      blows.push({ ...this.strike(target, dice), special: 'second' });
    }
    return blows;
  }
}

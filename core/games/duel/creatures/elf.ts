import { ATTRIBUTES, DICE } from '../rules.ts';
import {
  Creature,
  type Blow,
  type Dice,
  type Hit,
  type Placing,
  type Prospects,
} from './creature.ts';

export class Elf extends Creature {
  readonly species = 'elf';
  readonly blowsPerTurn = ATTRIBUTES.elf.blowsPerTurn;
  readonly meter = DICE.meters.elf;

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

  unleash({ strike, focus }: Placing, foeGuard: number): Hit[] {
    return [this.hit(strike, foeGuard), this.hit(focus, 0, 'second')];
  }
}

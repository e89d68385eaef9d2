import { ATTRIBUTES, DICE } from '../rules.ts';
import type { DuelSettings } from '../settings.ts';
import {
  Creature,
  type Blow,
  type Dice,
  type Hit,
  type Identity,
  type Placing,
  type Prospects,
} from './creature.ts';

export class Wizard extends Creature {
  readonly species = 'wizard';
  readonly hasWand: boolean;

  constructor(identity: Identity, settings: DuelSettings, hasWand: boolean) {
    super(identity, settings);
    this.hasWand = hasWand;
  }

  get prospects(): Prospects {
    const { stunPercent, wandStunPercent } = ATTRIBUTES.wizard;
    return { blowsPerTurn: 1, stunPercent: this.hasWand ? wandStunPercent : stunPercent };
  }

  get meter(): number {
    return DICE.meters[this.hasWand ? 'wizard+wand' : 'wizard'];
  }

  attack(target: Creature, dice: Dice): Blow[] {
    const blow = this.strike(target, dice);
    if (target.destroyed || !dice.specials.chance(this.prospects.stunPercent)) return [blow];
    target.stun();
    return [{ ...blow, special: 'stun' }];
  }

  unleash({ strike }: Placing, foeGuard: number): Hit[] {
    return [this.hit(strike, foeGuard, 'stun')];
  }
}

import type { Slot } from '../../../battle/hero.ts';
import type { Combatant } from '../../../battle/powers.ts';
import { plus, share, type Charm, type Stand } from './charm.ts';
import type { HeroId } from './heroes.ts';

export interface Trait extends Charm {
  /** Acts on each teammate of the hero in `from`. */
  readonly aura?: (mate: Stand, from: Slot) => void;
  /** The percentage of health that the whole warband regains after a battle with this hero in it. */
  readonly mends?: number;
}

function isBelowHalf({ health, fullHealth }: Combatant): boolean {
  return health * 2 < fullHealth;
}

/** Each hero's own trait, given its amount at a rank. A trait goes by its hero's id. */
export const TRAITS: Readonly<Record<HeroId, (amount: number) => Trait>> = {
  'jade-mantis': (amount) => ({
    onStrike: (self, _foe, _field, damage) => (self.struck === 0 ? plus(damage, amount) : damage),
  }),
  'verdant-stag': (amount) => ({ mends: amount }),
  barkhide: (amount) => ({
    afterStruck: (_self, foe, field) => field.hurt(foe, amount),
  }),
  'elder-oak': (amount) => ({
    aura(mate, from) {
      if (mate.slot > from) mate.give('health', amount);
    },
  }),

  'ember-fox': (amount) => ({
    onClose(self, _foe, field) {
      const heir = field.nextAfter(self);
      if (heir && self.health === 0) field.change(heir, 'attack', share(self.attack, amount));
    },
  }),
  'ash-djinn': (amount) => ({
    afterStrike: (self, _foe, field) => field.change(self, 'attack', amount),
  }),
  slagback: (amount) => ({
    onFall: (self, foe, field) => field.hurt(foe, share(self.fullHealth, amount)),
  }),
  'cinder-wyrm': (amount) => ({
    onClose(self, foe, field) {
      const next = field.nextAfter(foe);
      if (next && self.health > 0) field.hurt(next, share(self.attack, amount));
    },
  }),

  'dune-stinger': (amount) => ({
    afterStrike: (_self, foe, field) => field.change(foe, 'attack', -amount),
  }),
  'clay-minotaur': (amount) => ({
    onStrike: (self, _foe, _field, damage) => (isBelowHalf(self) ? plus(damage, amount) : damage),
  }),
  'granite-warden': (amount) => ({
    onClose(self, _foe, field) {
      const next = field.nextAfter(self);
      if (next && self.defense > 0) field.change(next, 'defense', share(self.defense, amount));
    },
  }),
  'old-tusk': (amount) => ({
    afterStrike(self, foe, field) {
      if (self.struck % 2 === 0 && foe.health > 0) field.delay(foe, amount);
    },
  }),

  quicksilver: (amount) => ({
    afterStrike(self, _foe, field) {
      if (self.struck <= amount) field.change(self, 'speed', -1);
    },
  }),
  'silver-wolf': (amount) => ({
    onStrike: (_self, foe, _field, damage) => (isBelowHalf(foe) ? plus(damage, amount) : damage),
  }),
  'iron-marshal': (amount) => ({ aura: (mate) => mate.give('attack', amount) }),
  'forge-titan': (amount) => ({
    afterStrike(_self, foe, field) {
      const next = field.nextAfter(foe);
      field.change(foe, 'defense', -amount);
      if (next) field.change(next, 'defense', -amount);
    },
  }),

  'mist-heron': (amount) => ({
    onStruck(_self, foe, _field, damage) {
      if (foe.struck === 0) return 0;
      return foe.struck === 1 ? plus(damage, -amount) : damage;
    },
  }),
  'tide-king': (amount) => ({
    afterStrike: (self, _foe, field, damage) => field.heal(self, share(damage, amount)),
  }),
  'black-tortoise': (amount) => ({
    onFall(self, _foe, field) {
      if (self.health === 0 && field.once()) field.raise(self, share(self.fullHealth, amount));
    },
  }),
  kraken: (amount) => ({
    onOpen(_self, foe, field) {
      const next = field.nextAfter(foe);
      field.change(foe, 'speed', share(foe.speed, amount));
      if (next) field.change(next, 'speed', share(next.speed, amount));
    },
  }),
};

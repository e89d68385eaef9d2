import { counters } from '../../../battle/elements.ts';
import { plus, share, type Figures, type Influence } from './charm.ts';
import type { BossId } from './heroes.ts';

/** Each boss's rule holds for its whole team, and punishes one habit. */
export const BOSS_RULES: Readonly<Record<BossId, (figures: Figures) => Influence>> = {
  // Many light blows.
  'mother-briar': ({ amount }) => ({
    own: { afterStruck: (_self, foe, field) => field.hurt(foe, amount) },
  }),
  // Giving up an early pair.
  'pyre-sultan': ({ amount }) => ({
    own: {
      onClose(self, foe, field) {
        if (foe.health > 0) return;
        for (const mate of field.teamOf(self)) {
          if (mate.slot > self.slot) field.change(mate, 'attack', share(mate.attack, amount));
        }
      },
    },
  }),
  // Slow, safe fights.
  'barrow-king': ({ amount, limit }) => ({
    own: {
      onStrike: (_self, _foe, field, damage) =>
        plus(damage, amount * Math.floor(field.now / limit)),
    },
  }),
  // Always answering an element with its counter.
  'mirror-regent': ({ amount }) => ({
    other: {
      boost(stand) {
        if (counters(stand.hero.element, stand.opponent.element)) stand.give('attack', -amount);
      },
    },
  }),
  // Marching on without rest.
  'drowned-admiral': ({ amount }) => ({
    own: { boost: (stand) => stand.give('attack', amount * stand.opponentWounds) },
  }),
};

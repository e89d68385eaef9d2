import type { Entrant } from '../../../core/games/duel/creatures/summon.ts';
import { ATTRIBUTES, type Kind } from '../../../core/games/duel/rules.ts';
import type { DuelSettings } from '../../../core/games/duel/settings.ts';
import type { Sides } from '../../../core/shared/sides.ts';
import { t } from '../../ui/text.ts';

export function kindName(kind: Kind): string {
  return t(`duel.kind.${kind}`);
}

/** "Merlin the Wizard" */
export function titleOf({ name, kind }: Entrant): string {
  return t('duel.title', { name, kind });
}

export function fightTitle({ a, b }: Sides<Entrant>): string {
  return t('duel.fight.title', { a: titleOf(a), b: titleOf(b) });
}

export function attackText(kind: Kind): string {
  const { wizard, elf, dwarf, demon } = ATTRIBUTES;
  switch (kind) {
    case 'wizard':
      return t('duel.attack.wizard', { percent: wizard.stunPercent });
    case 'wizard+wand':
      return t('duel.attack.wizard', { percent: wizard.wandStunPercent });
    case 'elf':
      return t('duel.attack.elf', { blows: elf.blowsPerTurn });
    case 'dwarf':
      return t('duel.attack.dwarf', { percent: dwarf.doublePercent });
    case 'demon':
      return t('duel.attack.demon', {
        percent: demon.hellfirePercent,
        damage: demon.hellfireDamage,
      });
  }
}

/** "Strength 20 · 100 hit points · rolled damage" */
export function describeSettings({ strength, hitPoints, rolled }: DuelSettings): string {
  return t('duel.settings.summary', { strength, hitPoints, rolled });
}

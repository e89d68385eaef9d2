import anvil from 'game-icon:anvil';
import chevrons from 'game-icon:rank-3';
import sword from 'game-icon:shattered-sword';
import laurels from 'game-icon:laurels';
import troops from 'game-icon:minions';
import thunder from 'game-icon:thunder-skull';
import { BOSS_HEROES, BOSS_IDS, HEROES } from '../../../core/games/campaign/content/heroes.ts';
import { reasonOf, type RuleId } from '../../../core/games/campaign/sources.ts';
import type { StopKind, Tables } from '../../../core/games/campaign/tables.ts';
import { elementColor } from '../../battle/narration.ts';
import type { PowerLook } from '../../battle/powers.ts';
import { lendFigures } from '../../ui/hero/hero-figures.svelte.ts';
import { BOSS_FIGURES, RELIC_ICONS, TRAIT_ICONS } from './art.ts';
import { sourceTerm } from './terms.ts';

lendFigures(BOSS_IDS.map((id) => [BOSS_HEROES[id].name, BOSS_FIGURES[id]]));

export const STOP_COLORS: Readonly<Record<StopKind, string>> = {
  battle: '#e9d9b8',
  elite: '#ff8a63',
  boss: '#ff6b47',
  tavern: '#f2b95c',
  forge: '#c9d4e0',
  market: '#ffd966',
  camp: '#9be0a0',
  shrine: '#c9a6ff',
};

const RULE_ICONS: Partial<Record<RuleId, string>> = {
  rank: chevrons,
  temper: anvil,
  might: troops,
  wear: sword,
  wrath: thunder,
};

/** How a trait, a relic, a boss's rule, a hardship or a plain rule is shown. */
export function lookOf(tables: Tables, source: string): PowerLook {
  const { name, text: rule } = sourceTerm(tables, source);
  const reason = reasonOf(source);
  switch (reason.kind) {
    case 'trait': {
      const color = elementColor(HEROES[reason.id].element);
      return { name, rule, icon: TRAIT_ICONS[reason.id], color };
    }
    case 'relic':
      return { name, rule, icon: RELIC_ICONS[reason.id], color: 'var(--gold)' };
    case 'boss':
      return { name, rule, icon: BOSS_FIGURES[reason.id], color: 'var(--bad)' };
    case 'hardship':
      return { name, rule, icon: thunder, color: 'var(--bad)' };
    case 'rule':
      return { name, rule, icon: RULE_ICONS[reason.id] ?? laurels, color: 'var(--text-soft)' };
  }
}

import { traitAmount } from '../../../core/games/campaign/growth.ts';
import type { HeroId } from '../../../core/games/campaign/content/heroes.ts';
import type { RelicId } from '../../../core/games/campaign/content/relics.ts';
import type { Span } from '../../../core/games/campaign/forecast.ts';
import { SWIFT_WIN, type Unlock } from '../../../core/games/campaign/progress.ts';
import { reasonOf } from '../../../core/games/campaign/sources.ts';
import type { Change, EnemyId } from '../../../core/games/campaign/state.ts';
import { HARDSHIPS, type Hardship, type Tables } from '../../../core/games/campaign/tables.ts';
import { formatPercent } from '../../ui/format.ts';
import { t } from '../../ui/text.ts';

/** A name, and the line that explains it. */
export interface Term {
  readonly name: string;
  readonly text: string;
}

export function nameOf({ heroes }: Tables, id: EnemyId): string {
  return heroes[id].name;
}

export function traitTerm(tables: Tables, id: HeroId, rank: number): Term {
  return {
    name: t(`campaign-lore.trait.${id}.name`),
    text: t(`campaign-lore.trait.${id}.text`, { amount: traitAmount(tables, id, rank) }),
  };
}

export function relicTerm({ relics }: Tables, id: RelicId): Term {
  return {
    name: t(`campaign-lore.relic.${id}.name`),
    text: t(`campaign-lore.relic.${id}.text`, relics[id]),
  };
}

function hardshipTerm({ hardships }: Tables, id: Hardship): Term {
  return {
    name: t(`campaign-lore.hardship.${id}.name`),
    text: t(`campaign-lore.hardship.${id}.text`, { amount: hardships[id] }),
  };
}

/** The hardship that a level adds. */
export function levelTerm(tables: Tables, level: number): Term {
  const id = HARDSHIPS[level - 2];
  if (id) return hardshipTerm(tables, id);
  return {
    name: t('campaign-lore.hardship.none.name'),
    text: t('campaign-lore.hardship.none.text'),
  };
}

/** For the `source` of a boost, an event or a part. */
export function sourceTerm(tables: Tables, source: string): Term {
  const reason = reasonOf(source);
  switch (reason.kind) {
    case 'trait':
      return traitTerm(tables, reason.id, reason.rank);
    case 'relic':
      return relicTerm(tables, reason.id);
    case 'hardship':
      return hardshipTerm(tables, reason.id);
    case 'boss':
      return {
        name: t(`campaign-lore.boss.${reason.id}.rule`),
        text: t(`campaign-lore.boss.${reason.id}.text`, tables.bosses[reason.id]),
      };
    case 'rule':
      return {
        name: t(`campaign-lore.rule.${reason.id}.name`),
        text: t(`campaign-lore.rule.${reason.id}.text`, tables),
      };
  }
}

const direction = (amount: number): 'up' | 'down' => (amount < 0 ? 'down' : 'up');

/** One sentence of an offer's terms. */
export function describeChange(tables: Tables, change: Change): string {
  switch (change.kind) {
    case 'coins':
    case 'lives':
    case 'rank': {
      const amount = Math.abs(change.amount);
      return t(`campaign-terms.change.${change.kind}.${direction(change.amount)}`, { amount });
    }
    case 'wrath': {
      const amount = Math.abs(change.percent);
      return t(`campaign-terms.change.wrath.${direction(change.percent)}`, { amount });
    }
    case 'health': {
      const amount = Math.abs(change.amount);
      return t(`campaign-terms.change.health.${change.who}.${direction(change.amount)}`, {
        amount,
      });
    }
    case 'temper': {
      const { who, stat, percent } = change;
      return t(`campaign-terms.change.temper.${who}.${direction(percent)}`, {
        stat,
        percent: Math.abs(percent),
      });
    }
    case 'recruit':
      return t('campaign-terms.change.recruit', {
        hero: nameOf(tables, change.hero),
        rank: change.rank,
      });
    case 'relic':
    case 'lose-relic':
      return t(`campaign-terms.change.${change.kind}`, {
        relic: relicTerm(tables, change.relic).name,
      });
    case 'dismiss':
      return t('campaign-terms.change.dismiss');
    case 'element':
      return t('campaign-terms.change.element', { element: t(`common.element.${change.element}`) });
    case 'learn':
      return t('campaign-terms.change.learn', {
        trait: t(`campaign-lore.trait.${change.trait}.name`),
      });
  }
}

/** How to open something. */
export function describeUnlock({ id, goal }: Unlock): string {
  return t(`campaign-terms.unlock.${id}`, { goal, ticks: SWIFT_WIN });
}

/** "42%", or "30–55%" where something is hidden. */
export function formatSpan({ least, most }: Span): string {
  return least === most ? formatPercent(most) : t('campaign.span', { least, most });
}

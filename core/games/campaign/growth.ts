// What rank, tempers, traits and the run's level make of one hero or enemy, in any battle.
import type { Hero } from '../../battle/hero.ts';
import type { Boost } from '../../battle/powers.ts';
import { itemAt } from '../../shared/lists.ts';
import type { HeroId } from './content/heroes.ts';
import { TRAITS, type Trait } from './content/traits.ts';
import type { Source, Sourced } from './sources.ts';
import { hardshipOf, type CampaignState, type Encounter, type Member } from './state.ts';
import type { FightKind, Hardship, Tables } from './tables.ts';

const HARDER: Readonly<Record<FightKind, Hardship>> = {
  battle: 'hardened-foes',
  elite: 'proud-elites',
  boss: 'warlords',
};

function might(source: Source, percent: number): Boost[] {
  if (percent === 0) return [];
  return [
    { stat: 'health', percent: 100 + percent, source },
    { stat: 'attack', percent: 100 + percent, source },
  ];
}

/** The factors that a member has in every battle. */
export function boostsOf({ rankBonus }: Tables, { rank, tempers }: Member): Boost[] {
  const boosts = might('rule:rank', (rank - 1) * rankBonus);
  for (const { stat, percent } of tempers) boosts.push({ stat, percent, source: 'rule:temper' });
  return boosts;
}

export function enemyBoosts(state: CampaignState, encounter: Encounter, tries: number): Boost[] {
  const { kind, rank } = encounter;
  const { rankBonus, wear } = state.tables;
  const boosts = [
    ...might('rule:rank', (rank - 1) * rankBonus),
    ...might('rule:might', encounter.might - 100),
    ...might(`hardship:${HARDER[kind]}`, hardshipOf(state, HARDER[kind])),
    ...might('rule:wrath', kind === 'boss' ? state.wrath : 0),
  ];
  if (tries > 0) boosts.push({ stat: 'health', percent: 100 - wear * tries, source: 'rule:wear' });
  return boosts;
}

export function traitAmount({ traits }: Tables, id: HeroId, rank: number): number {
  return itemAt(traits[id], rank - 1);
}

export function traitOf(tables: Tables, id: HeroId, rank: number): Sourced<Trait> {
  return { source: `trait:${id}:${rank}`, value: TRAITS[id](traitAmount(tables, id, rank)) };
}

export function traitIdsOf({ id, learned }: Member): HeroId[] {
  return learned ? [id, learned] : [id];
}

export function heroOf({ heroes }: Tables, { id, element }: Member): Hero {
  return heroes[id].element === element ? heroes[id] : { ...heroes[id], element };
}

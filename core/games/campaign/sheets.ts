import { applyFactors } from '../../battle/factors.ts';
import { byStat, type Hero, type Stats } from '../../battle/hero.ts';
import type { Boost } from '../../battle/powers.ts';
import { fromUnits } from '../../battle/units.ts';
import { battlefieldOf } from './battlefield.ts';
import { boostsOf, enemyBoosts, heroOf, traitAmount, traitIdsOf } from './growth.ts';
import { isBoss, type HeroId } from './content/heroes.ts';
import { perkOf } from './content/relics.ts';
import type { CampaignState, Encounter, EnemyId, Member } from './state.ts';

export interface TraitSheet {
  readonly id: HeroId;
  /** At which it acts: a relic can put this above its hero's. */
  readonly rank: number;
  readonly amount: number;
}

/** A hero or an enemy before any battle's elements, teammates and relics. */
export interface Sheet {
  readonly id: EnemyId;
  /** Its stats before `boosts`. */
  readonly hero: Hero;
  readonly rank: number;
  readonly boosts: readonly Boost[];
  readonly stats: Stats;
  /** A percentage of `stats.health`. */
  readonly health: number;
  readonly traits: readonly TraitSheet[];
}

function statsUnder(hero: Hero, boosts: readonly Boost[]): Stats {
  const units = applyFactors(hero, boosts);
  return byStat((stat) => Math.round(fromUnits(units[stat])));
}

/** For a member, or for a candidate or recruit as `newMember` makes it. */
export function sheetOf(state: CampaignState, member: Member): Sheet {
  const { tables } = state;
  const hero = heroOf(tables, member);
  const boosts = boostsOf(tables, member);
  const rank = member.rank + perkOf(state, 'traitRanks');
  const traits = traitIdsOf(member).map((id) => ({
    id,
    rank,
    amount: traitAmount(tables, id, rank),
  }));
  const stats = statsUnder(hero, boosts);
  return { id: member.id, hero, rank: member.rank, boosts, stats, health: member.health, traits };
}

/** In the order shown. A boss has no trait: its rule holds for its whole team. */
export function enemySheets(state: CampaignState, encounter: Encounter, tries = 0): Sheet[] {
  const { tables } = state;
  const { rank } = encounter;
  const boosts = enemyBoosts(state, encounter, tries);
  return encounter.enemies.map((id) => {
    const hero = tables.heroes[id];
    const traits = isBoss(id) ? [] : [{ id, rank, amount: traitAmount(tables, id, rank) }];
    return { id, hero, rank, boosts, stats: statsUnder(hero, boosts), health: 100, traits };
  });
}

/** The clock of an encounter, in ticks. */
export function limitOf(state: CampaignState, encounter: Encounter): number {
  return battlefieldOf(state, encounter).limit;
}

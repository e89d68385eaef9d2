import type { Element } from '../battle/elements.ts';
import type { Stats } from '../battle/hero.ts';
import { applyAction, startWith } from '../games/campaign/actions.ts';
import { newMember } from '../games/campaign/changes.ts';
import { BOSS_IDS, HERO_IDS } from '../games/campaign/content/heroes.ts';
import type {
  Battle,
  CampaignAction,
  CampaignState,
  CampaignStep,
  Encounter,
  Lineup,
  Member,
} from '../games/campaign/state.ts';
import { battlesOf } from '../games/campaign/summary.ts';
import { TABLES, type Tables } from '../games/campaign/tables.ts';
import { itemAt } from '../shared/lists.ts';
import { orThrow } from '../shared/result.ts';

/** Two of these do 40 damage a blow, and fall together at the tenth, on tick 180. */
const PLAIN: Stats = { health: 400, attack: 50, defense: 10, speed: 20 };

function forEach<Id extends string, Value>(
  ids: readonly Id[],
  valueOf: (id: Id) => Value,
): Record<Id, Value> {
  return Object.fromEntries(ids.map((id) => [id, valueOf(id)])) as Record<Id, Value>;
}

/** Every hero is plain and of Wood, and every trait's amount is 0, so that one rule at a time can be seen. */
export const PLAIN_TABLES: Tables = {
  ...TABLES,
  rankBonus: 10,
  recovery: 25,
  rest: 50,
  regroup: 40,
  wear: 10,
  winnings: { battle: 20, elite: 30, boss: 40, bounty: 25 },
  heroes: forEach([...HERO_IDS, ...BOSS_IDS], (name) => ({ name, element: 'Wood', ...PLAIN })),
  traits: forEach(HERO_IDS, () => [0, 0, 0, 0]),
};

export const PLAIN_LINEUP: Lineup = ['kraken', 'barkhide', 'elder-oak'];

export interface Staging extends Partial<CampaignState> {
  /** Laid over the members, in order: the three of the plain line-up, and up to two more. */
  readonly members?: readonly Partial<Member>[];
  readonly encounter?: Partial<Encounter>;
  readonly enemyElement?: Element;
}

/** A warband about to fight three plain enemies. */
export function staged({
  members = [],
  encounter,
  enemyElement = 'Wood',
  ...rest
}: Staging = {}): CampaignState {
  const base = rest.tables ?? PLAIN_TABLES;
  const enemy = { ...base.heroes['verdant-stag'], element: enemyElement };
  const tables = { ...base, heroes: { ...base.heroes, 'verdant-stag': enemy } };
  const ids = [...PLAIN_LINEUP, 'iron-marshal', 'old-tusk'] as const;
  return {
    ...startWith(tables, { seed: 'STAGED', level: 1 }),
    path: [0],
    coins: 0,
    warband: ids
      .slice(0, Math.max(PLAIN_LINEUP.length, members.length))
      .map((id, place) => ({ ...newMember(tables, id, 1), ...members[place] })),
    phase: {
      kind: 'battle',
      tries: 0,
      encounter: {
        kind: 'battle',
        enemies: ['verdant-stag', 'verdant-stag', 'verdant-stag'],
        rank: 1,
        might: 100,
        environment: 'Wood',
        orderHidden: false,
        prize: null,
        boss: null,
        ...encounter,
      },
    },
    ...rest,
    tables,
  };
}

export function act(state: CampaignState, action: CampaignAction | 'abandon'): CampaignStep {
  return orThrow(applyAction(state, action));
}

/** Fights with the first three of the warband. */
export function fought(state: CampaignState): CampaignStep & Battle {
  const idAt = (place: number): Member['id'] => itemAt(state.warband, place).id;
  const step = act(state, { type: 'fight', lineup: [idAt(0), idAt(1), idAt(2)] });
  return { ...step, ...itemAt(battlesOf([step]), 0) };
}

/** The damage of each blow that one side strikes in a pair. */
export function damages({ match }: Battle, side: 'a' | 'b', slot = 0): number[] {
  return match.blows
    .filter((blow) => blow.side === side && blow.slot === slot)
    .map(({ damage }) => damage);
}

/** The tick of each of those blows. */
export function beats({ match }: Battle, side: 'a' | 'b', slot = 0): number[] {
  return match.blows
    .filter((blow) => blow.side === side && blow.slot === slot)
    .map(({ tick }) => tick);
}

/** One stat of each fighter of a side, as the battle begins. */
export function statsOf({ match }: Battle, side: 'a' | 'b', stat: keyof Stats): number[] {
  return match.fighters[side].map(({ stats }) => stats[stat]);
}

import { ELEMENTS, type Element } from '../../battle/elements.ts';
import type { Relation } from '../../battle/factors.ts';
import type { Hero, Slot, Stat, Trio } from '../../battle/hero.ts';
import type { MatchExtras, MatchSetup, Winner } from '../../battle/match.ts';
import { kitOf, type Boost, type Extras, type Kit, type Power } from '../../battle/powers.ts';
import { itemAt } from '../../shared/lists.ts';
import { BOSS_RULES } from './content/bosses.ts';
import type { Charm, Stand } from './content/charm.ts';
import { isBoss, type HeroId } from './content/heroes.ts';
import { relicOf, type Relic } from './content/relics.ts';
import { TRAITS, type Trait } from './content/traits.ts';
import type { Source } from './sources.ts';
import {
  hardshipOf,
  type BattleResult,
  type CampaignState,
  type Encounter,
  type EnemyId,
  type Member,
} from './state.ts';
import type { FightKind, Hardship, Tables } from './tables.ts';

interface Sourced<Value> {
  readonly source: Source;
  readonly value: Value;
}

/** A hero or an enemy, with all that does not depend on the line-up. */
export interface Contender<Id extends EnemyId = EnemyId> {
  readonly id: Id;
  readonly hero: Hero;
  readonly health: number;
  readonly boosts: readonly Boost[];
  readonly boosters: readonly Sourced<NonNullable<Charm['boost']>>[];
  readonly auras: readonly Sourced<NonNullable<Trait['aura']>>[];
  readonly ignored: readonly Relation[];
  readonly kit: Kit;
}

/** One way that what is hidden can turn out. All are equally likely. */
export interface Scenario {
  readonly environment: Element;
  readonly enemies: Trio<Contender>;
}

/** An encounter made ready, so that many line-ups can be tried in it quickly. */
export interface Battlefield {
  readonly warband: readonly Contender<HeroId>[];
  /** In the order shown. */
  readonly enemies: Trio<Contender>;
  readonly scenarios: readonly Scenario[];
  readonly limit: number;
  readonly drawsWin: boolean;
  readonly climate: Relic['climate'];
}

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

type Bearing = Pick<Contender, 'boosters' | 'auras' | 'ignored'> & { readonly powers: Power[] };

/** Sorts charms by what they do, after those that are sorted already. */
function bear(charms: readonly Sourced<Trait>[], shared?: Bearing): Bearing {
  const boosters = [];
  const auras = [];
  const ignored: Relation[] = [];
  const powers: Power[] = [];
  for (const { source, value } of charms) {
    if (value.boost) boosters.push({ source, value: value.boost });
    if (value.aura) auras.push({ source, value: value.aura });
    if (value.ignores) ignored.push(...value.ignores);
    // Every power gets the same shape, which keeps `kitOf` fast.
    const { onOpen, onStrike, onStruck, afterStrike, afterStruck, onFall, onClose } = value;
    powers.push({
      id: source,
      onOpen,
      onStrike,
      onStruck,
      afterStrike,
      afterStruck,
      onFall,
      onClose,
    });
  }
  if (!shared) return { boosters, auras, ignored, powers };
  return {
    boosters: boosters.concat(shared.boosters),
    auras,
    ignored: ignored.concat(shared.ignored),
    powers: powers.concat(shared.powers),
  };
}

function contender<Id extends EnemyId>(
  id: Id,
  hero: Hero,
  health: number,
  boosts: readonly Boost[],
  { boosters, auras, ignored, powers }: Bearing,
): Contender<Id> {
  return { id, hero, health, boosts, boosters, auras, ignored, kit: kitOf(powers) };
}

export function heroOf({ heroes }: Tables, { id, element }: Member): Hero {
  return heroes[id].element === element ? heroes[id] : { ...heroes[id], element };
}

function scenariosOf({ environment, orderHidden }: Encounter, shown: Trio<Contender>): Scenario[] {
  const [first, second, third] = shown;
  const orders: Trio<Contender>[] = orderHidden ? [shown, [first, third, second]] : [shown];
  return orders.flatMap((enemies) =>
    (environment ? [environment] : ELEMENTS).map((one) => ({ environment: one, enemies })),
  );
}

export function battlefieldOf(state: CampaignState, encounter: Encounter, tries = 0): Battlefield {
  const { tables } = state;
  const ours: Sourced<Charm>[] = [];
  const theirs: Sourced<Charm>[] = [];
  let { limit } = tables;
  let drawsWin = false;
  let traitRanks = 0;
  let climate: Relic['climate'];
  for (const id of state.relics) {
    const relic = relicOf(state, id);
    if (relic.own) ours.push({ source: `relic:${id}`, value: relic.own });
    if (relic.other) theirs.push({ source: `relic:${id}`, value: relic.other });
    limit = Math.min(limit, relic.limit ?? limit);
    drawsWin ||= relic.drawsWin === true;
    traitRanks += relic.traitRanks ?? 0;
    climate ??= relic.climate;
  }
  if (encounter.boss) {
    const source = `boss:${encounter.boss}` as const;
    const { own, other } = BOSS_RULES[encounter.boss](tables.bosses[encounter.boss]);
    if (own) theirs.push({ source, value: own });
    if (other) ours.push({ source, value: other });
  }
  const [ourShare, theirShare] = [bear(ours), bear(theirs)];
  const warband = state.warband.map((member) => {
    const traits = traitIdsOf(member).map((id) => traitOf(tables, id, member.rank + traitRanks));
    const boosts = boostsOf(tables, member);
    return contender(
      member.id,
      heroOf(tables, member),
      member.health,
      boosts,
      bear(traits, ourShare),
    );
  });
  const boosts = enemyBoosts(state, encounter, tries);
  const enemy = (id: EnemyId): Contender => {
    const traits = isBoss(id) ? [] : [traitOf(tables, id, encounter.rank)];
    return contender(id, tables.heroes[id], 100, boosts, bear(traits, theirShare));
  };
  const [first, second, third] = encounter.enemies;
  const enemies = [enemy(first), enemy(second), enemy(third)] as const;
  return { warband, enemies, scenarios: scenariosOf(encounter, enemies), limit, drawsWin, climate };
}

class Standing implements Stand {
  readonly hero: Hero;
  readonly slot: Slot;
  readonly mates: readonly Hero[];
  readonly opponent: Hero;
  readonly environment: Element;
  readonly wounds: number;
  readonly opponentWounds: number;
  boosts: readonly Boost[];
  source = '';

  constructor(
    own: Contender,
    slot: Slot,
    mates: readonly Hero[],
    other: Contender,
    environment: Element,
  ) {
    this.hero = own.hero;
    this.slot = slot;
    this.mates = mates;
    this.opponent = other.hero;
    this.environment = environment;
    this.wounds = 100 - own.health;
    this.opponentWounds = 100 - other.health;
    this.boosts = own.boosts;
  }

  give(stat: Stat, percent: number): void {
    if (percent === 0) return;
    this.boosts = [...this.boosts, { stat, percent: 100 + percent, source: this.source }];
  }
}

const MATES: Trio<readonly Slot[]> = [
  [1, 2],
  [0, 2],
  [0, 1],
];

function extrasOf(
  team: Trio<Contender>,
  slot: Slot,
  other: Contender,
  environment: Element,
): Extras {
  const own = team[slot];
  // A team of one hero three times stands for that hero alone.
  const others = team[0] === team[1] ? [] : MATES[slot];
  const stand = new Standing(
    own,
    slot,
    others.map((mate) => team[mate].hero),
    other,
    environment,
  );
  for (const from of others) {
    for (const { source, value: aura } of team[from].auras) {
      stand.source = source;
      aura(stand, from);
    }
  }
  for (const { source, value: boost } of own.boosters) {
    stand.source = source;
    boost(stand);
  }
  return { healthPercent: own.health, boosts: stand.boosts, ignored: own.ignored, kit: own.kit };
}

/** What the engine needs to play a line-up. */
export function arrange(
  { limit, climate }: Battlefield,
  a: Trio<Contender>,
  { environment: drawn, enemies: b }: Scenario,
): [MatchSetup, MatchExtras] {
  const environment = climate?.(a[0].hero.element) ?? drawn;
  const extras = (own: Trio<Contender>, other: Trio<Contender>): Trio<Extras> => [
    extrasOf(own, 0, other[0], environment),
    extrasOf(own, 1, other[1], environment),
    extrasOf(own, 2, other[2], environment),
  ];
  return [
    {
      teams: { a: [a[0].hero, a[1].hero, a[2].hero], b: [b[0].hero, b[1].hero, b[2].hero] },
      environment,
      limit,
    },
    { a: extras(a, b), b: extras(b, a) },
  ];
}

export function resultOf({ drawsWin }: Battlefield, winner: Winner): BattleResult {
  if (winner === 'b') return 'loss';
  return winner === 'a' || drawsWin ? 'win' : 'draw';
}

export function teamOf({ warband }: Battlefield, lineup: Trio<HeroId>): Trio<Contender<HeroId>> {
  const find = (hero: HeroId): Contender<HeroId> =>
    itemAt(
      warband,
      warband.findIndex(({ id }) => id === hero),
    );
  return [find(lineup[0]), find(lineup[1]), find(lineup[2])];
}

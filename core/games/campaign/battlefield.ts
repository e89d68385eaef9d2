import { ELEMENTS, type Element } from '../../battle/elements.ts';
import type { Relation } from '../../battle/factors.ts';
import { bySlot, type Hero, type Trio } from '../../battle/hero.ts';
import { kitOf, type Boost, type Kit, type Power } from '../../battle/powers.ts';
import { BOSS_RULES } from './content/bosses.ts';
import type { Charm } from './content/charm.ts';
import { isBoss, type HeroId } from './content/heroes.ts';
import { relicOf, type Relic } from './content/relics.ts';
import type { Trait } from './content/traits.ts';
import { boostsOf, enemyBoosts, heroOf, traitIdsOf, traitOf } from './growth.ts';
import type { Sourced } from './sources.ts';
import type { CampaignState, Encounter, EnemyId } from './state.ts';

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

export function enemyOrder({ enemies }: Scenario): Trio<EnemyId> {
  return bySlot((slot) => enemies[slot].id);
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

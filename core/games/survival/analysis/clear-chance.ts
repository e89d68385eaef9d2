import { range, sum } from '../../../shared/lists.ts';
import type { Chance } from '../../../shared/numbers.ts';
import { bonusOf, pickUp, spoilsOf } from '../belongings.ts';
import { costOfKill, monsterBlow, type Armed } from '../blows.ts';
import type { Visit } from '../state.ts';
import type { LairId } from '../tables.ts';
import { worldOf, type World } from '../world.ts';

export interface Fighter extends Armed {
  readonly health: number;
}

export interface ClearChance {
  readonly overall: Chance;
  /** Against one monster, two, and so on. */
  readonly byGroup: readonly Chance[];
}

const SURE: Chance = { value: 1, certain: true };
const HOPELESS: Chance = { value: 0, certain: true };

/** The exact chance to kill every monster of one visit, never leaving or fleeing. */
export function chanceToClear(player: Fighter, lair: LairId): ClearChance {
  const world = worldOf(player);
  const { beforeMonster } = oddsIn(world, lair);
  const byGroup = range(world.lairs[lair].largestGroup).map((index) =>
    beforeMonster(player, index + 1),
  );
  return { overall: blend(byGroup), byGroup };
}

/** The same for a visit that is under way. */
export function chanceToFinish(player: Fighter, visit: Visit): Chance {
  const { beforeCoin, onTurn } = oddsIn(worldOf(player), visit.lair);
  const left = visit.group - visit.killed;
  return visit.engaged
    ? onTurn(player, left, visit.monsterDamage, visit.monsterHealth)
    : beforeCoin(player, left, visit.monsterDamage);
}

interface Odds {
  readonly beforeMonster: (player: Fighter, left: number) => Chance;
  readonly beforeCoin: (player: Fighter, left: number, damage: number) => Chance;
  readonly onTurn: (player: Fighter, left: number, damage: number, health: number) => Chance;
}

function oddsIn(world: World, lair: LairId): Odds {
  const { damages, health: fullHealth } = world.lairs[lair];
  const spoils = spoilsOf(world, lair);
  const weights = spoils.map(({ chance }) => chance);
  const known = new Map<string, Chance>();

  function beforeMonster(player: Fighter, left: number): Chance {
    if (left === 0) return SURE;
    const key = `${left} ${player.health} ${bonusOf(player.weapon)} ${bonusOf(player.armor)}`;
    const chance = known.get(key) ?? blend(damages.map((each) => beforeCoin(player, left, each)));
    known.set(key, chance);
    return chance;
  }

  function beforeCoin(player: Fighter, left: number, damage: number): Chance {
    const hurt = { ...player, health: player.health - monsterBlow(player, damage) };
    return blend([player, hurt].map((each) => onTurn(each, left, damage, fullHealth)));
  }

  function onTurn(player: Fighter, left: number, damage: number, monsterHealth: number): Chance {
    const health = player.health - costOfKill(player, monsterHealth, damage);
    if (health <= 0) return HOPELESS;
    // Gear that one snake drops already counts against the next.
    const afterwards = spoils.map(({ drop }) => pickUp({ ...player, health }, drop));
    return blend(
      afterwards.map((each) => beforeMonster(each, left - 1)),
      weights,
    );
  }

  return { beforeMonster, beforeCoin, onTurn };
}

/** The chance over several cases, equally likely unless weights are given. */
function blend(cases: readonly Chance[], weights?: readonly number[]): Chance {
  const agreed = [SURE, HOPELESS].find((end) => cases.every((each) => each === end));
  if (agreed !== undefined) return agreed;
  const shares = cases.map(({ value }, index) => value * (weights?.[index] ?? 1 / cases.length));
  return { value: sum(shares), certain: false };
}

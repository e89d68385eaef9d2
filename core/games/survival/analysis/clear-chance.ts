import { sum } from '../../../shared/lists.ts';
import type { Chance } from '../../../shared/numbers.ts';
import { bonusOf, pickUp, spoilsOf } from '../belongings.ts';
import { damagesIn, firstBlowChance } from '../blows.ts';
import { fightOut, monsterTurn, type Bout, type Fighter } from '../exchange.ts';
import type { Visit } from '../state.ts';
import { groupsIn, type LairId } from '../tables.ts';
import { worldOf, type World } from '../world.ts';

export interface ClearChance {
  readonly overall: Chance;
  /** Against the smallest group, the next, and so on. */
  readonly byGroup: readonly Chance[];
}

const SURE: Chance = { value: 1, certain: true };
const HOPELESS: Chance = { value: 0, certain: true };

/** The exact chance to kill every monster of one visit, never leaving or fleeing. */
export function chanceToClear(player: Fighter, lair: LairId): ClearChance {
  const world = worldOf(player);
  const { beforeMonster } = oddsIn(world, lair);
  const byGroup = groupsIn(world.lairs[lair]).map((group) => beforeMonster(player, group));
  return { overall: blend(byGroup), byGroup };
}

/** The same for a visit that is under way. */
export function chanceToFinish(player: Fighter, visit: Visit): Chance {
  const { beforeCoin, onTurn } = oddsIn(worldOf(player), visit.lair);
  return (visit.engaged ? onTurn : beforeCoin)({ ...player, visit });
}

interface Odds {
  readonly beforeMonster: (player: Fighter, left: number) => Chance;
  readonly beforeCoin: (bout: Bout) => Chance;
  readonly onTurn: (bout: Bout) => Chance;
}

function oddsIn(world: World, lair: LairId): Odds {
  const table = world.lairs[lair];
  const first = firstBlowChance(table);
  const spoils = spoilsOf(world, lair);
  const weights = spoils.map(({ chance }) => chance);
  const known = new Map<string, Chance>();

  function beforeMonster(player: Fighter, left: number): Chance {
    if (left === 0) return SURE;
    const key = `${left} ${player.health} ${bonusOf(player.weapon)} ${bonusOf(player.armor)}`;
    const met = { lair, group: left, killed: 0, monsterHealth: table.health, engaged: false };
    const chance =
      known.get(key) ??
      blend(
        damagesIn(table, left - 1).map((monsterDamage) =>
          beforeCoin({ ...player, visit: { ...met, monsterDamage } }),
        ),
      );
    known.set(key, chance);
    return chance;
  }

  function beforeCoin(bout: Bout): Chance {
    const openings = [...(first > 0 ? [bout] : []), ...(first < 100 ? [monsterTurn(bout)] : [])];
    return blend(openings.map(onTurn));
  }

  function onTurn(bout: Bout): Chance {
    const fought = fightOut(bout);
    if (fought.health <= 0) return HOPELESS;
    const waiting = bout.visit.group - bout.visit.killed - 1;
    // Gear that one snake drops already counts against the next.
    return blend(
      spoils.map(({ drop }) => beforeMonster(pickUp(fought, drop), waiting)),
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

import { sum } from '../../../shared/lists.ts';
import { choicesIn, isGear, type Action } from '../actions.ts';
import { pickUp, purchase, spoilsOf } from '../belongings.ts';
import { damagesIn, firstBlowChance } from '../blows.ts';
import { exchange, monsterTurn, turnAway } from '../exchange.ts';
import { attackCouldKill } from '../fight.ts';
import { daysToSpare, isClosed, type RunState, type Visit } from '../state.ts';
import { daysAt, groupsIn, LAIR_IDS, PRIZES, type GearId, type LairId } from '../tables.ts';
import { worldOf } from '../world.ts';

/** The dearest first. */
const GOOD_GEAR: readonly GearId[] = ['rifle', 'heavy', 'sword', 'medium', 'gun'];
const RESTS_BELOW = 0.6;

type Move = GearId | LairId | 'safe-house';
type Facing = RunState & { readonly visit: Visit };

/**
 * The yardstick for a world's depth. It buys good gear when it can, rests below 60% of its health,
 * takes the lairs in order, and turns away only from a blow that could kill.
 */
export function simpleStep(state: RunState): Action {
  if (!state.visit) {
    const move = simpleMove(state);
    return isGear(move) && state.place !== 'tool-store' ? 'tool-store' : move;
  }
  const { attack, retreat } = choicesIn(state.visit);
  return attackCouldKill(state, state.visit) ? retreat : attack;
}

function simpleMove(state: RunState): Move {
  const gear = GOOD_GEAR.find((each) => purchase(state, each).ok);
  if (gear) return gear;
  if (state.health < RESTS_BELOW * state.character.health) return 'safe-house';
  return LAIR_IDS.find((lair) => !isClosed(state, lair)) ?? 'safe-house';
}

/** The simple player's exact chance to win, from the map. */
export function simpleChance(start: RunState): number {
  const world = worldOf(start);
  const known = new Map<string, number>();

  function onMap(state: RunState): number {
    if (state.prizes.length === PRIZES.length) return 1;
    if (daysToSpare(state) < 0) return 0;
    const { days, health, money, weapon, armor, prizes } = state;
    const key = [days, health, money, weapon, armor, ...prizes].join();
    const chance = known.get(key) ?? after(state, simpleMove(state));
    known.set(key, chance);
    return chance;
  }

  function after(state: RunState, move: Move): number {
    if (isGear(move)) {
      const bought = purchase(state, move);
      return bought.ok ? onMap(bought.value) : 0;
    }
    const arrived = { ...state, days: state.days + daysAt(move) };
    if (move === 'safe-house') return onMap({ ...arrived, health: state.character.health });
    const groups = groupsIn(world.lairs[move]);
    return sum(groups.map((group) => beforeMonster(arrived, move, group))) / groups.length;
  }

  function beforeMonster(state: RunState, lair: LairId, left: number): number {
    const table = world.lairs[lair];
    const { prize, health: monsterHealth } = table;
    if (left === 0) return onMap(prize ? { ...state, prizes: [...state.prizes, prize] } : state);
    const first = firstBlowChance(table) / 100;
    const chances = damagesIn(table, left - 1).map((monsterDamage) => {
      const visit = { lair, group: left, killed: 0, monsterHealth, monsterDamage, engaged: false };
      if (attackCouldKill(state, visit)) return onMap(turnAway({ ...state, visit }));
      const bout = { ...state, visit: { ...visit, engaged: true } };
      return first * onTurn(bout) + (first < 1 ? (1 - first) * onTurn(monsterTurn(bout)) : 0);
    });
    return sum(chances) / chances.length;
  }

  function onTurn(bout: Facing): number {
    const { lair, group, monsterHealth } = bout.visit;
    if (monsterHealth > 0) {
      const next = exchange(bout);
      return next.health > 0 ? onTurn(next) : onMap(turnAway(bout));
    }
    return sum(
      spoilsOf(world, lair).map(
        ({ drop, chance }) => chance * beforeMonster(pickUp(bout, drop), lair, group - 1),
      ),
    );
  }

  return onMap(start);
}

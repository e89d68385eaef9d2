import { pickUp } from './belongings.ts';
import { damagesIn, firstBlowChance } from './blows.ts';
import { drawDrop, nextDraw } from './draws.ts';
import { exchange, lairOf, monsterTurn, turnAway } from './exchange.ts';
import type { Emit, Outcome, RunState, Visit } from './state.ts';
import { PRIZES, type LairId } from './tables.ts';
import { worldOf } from './world.ts';

export function enterLair(before: RunState, lair: LairId, emit: Emit): RunState {
  const [random, state] = nextDraw(before, lair);
  const { smallestGroup, largestGroup } = worldOf(state).lairs[lair];
  return meet(state, { lair, group: random.int(smallestGroup, largestGroup), killed: 0 }, emit);
}

/** Tosses the coin, or strikes: either way, plays on until the player has the next choice. */
export function attack(state: RunState, visit: Visit, emit: Emit): RunState {
  const after = visit.engaged ? exchange({ ...state, visit }, emit) : open(state, visit, emit);
  if (after.health === 0) return endRun(after, 'died', emit);
  return after.visit.monsterHealth === 0 ? kill(after, after.visit, emit) : after;
}

export function retreat(before: RunState, visit: Visit, emit: Emit): RunState {
  const state = turnAway({ ...before, visit }, emit);
  return emit({ kind: 'left', lair: visit.lair, fled: visit.engaged }, { ...state, visit: null });
}

/** Whether the monster could strike the player dead in answer to the next attack. */
export function attackCouldKill(state: RunState, visit: Visit): boolean {
  const bout = { ...state, visit };
  if (visit.engaged) return exchange(bout).health === 0;
  return firstBlowChance(lairOf(bout)) < 100 && monsterTurn(bout).health === 0;
}

/** Attacks until this monster is dead, or its next blow could kill. */
export function runOn(state: RunState, visit: Visit, emit: Emit): RunState {
  const after = attack(state, visit, emit);
  const goesOn = after.visit?.engaged === true && !attackCouldKill(after, after.visit);
  return goesOn ? runOn(after, after.visit, emit) : after;
}

export function endRun(state: RunState, outcome: Outcome, emit: Emit): RunState {
  return emit({ kind: 'ended', outcome }, { ...state, visit: null, outcome });
}

function meet(
  before: RunState,
  progress: Pick<Visit, 'lair' | 'group' | 'killed'>,
  emit: Emit,
): RunState {
  const lair = worldOf(before).lairs[progress.lair];
  const damages = damagesIn(lair, progress.group - progress.killed - 1);
  const [random, state] = damages.length > 1 ? nextDraw(before, 'damage') : [null, before];
  const monsterDamage = random?.pick(damages) ?? Math.max(...damages);
  const visit = { ...progress, monsterHealth: lair.health, monsterDamage, engaged: false };
  return emit({ kind: 'met', visit }, { ...state, visit });
}

function open(before: RunState, visit: Visit, emit: Emit): RunState & { visit: Visit } {
  const [random, drawn] = nextDraw(before, 'coin');
  const state = { ...drawn, visit: { ...visit, engaged: true } };
  const playerFirst = random.chance(firstBlowChance(lairOf(state)));
  emit({ kind: 'coin', lair: visit.lair, playerFirst }, state);
  return playerFirst ? state : monsterTurn(state, emit);
}

function kill(before: RunState, visit: Visit, emit: Emit): RunState {
  const { lair, group } = visit;
  const { reward } = worldOf(before).lairs[lair];
  const killed = visit.killed + 1;
  const coins = reward === 'loot' ? 0 : reward;
  const paid = emit(
    { kind: 'killed', lair, coins },
    { ...before, money: before.money + coins, visit: { ...visit, killed } },
  );
  const state = reward === 'loot' ? loot(paid, emit) : paid;
  return killed < group ? meet(state, { lair, group, killed }, emit) : clear(state, lair, emit);
}

function loot(before: RunState, emit: Emit): RunState {
  const [random, drawn] = nextDraw(before, 'drop');
  const drop = drawDrop(random, worldOf(before).drops);
  const state = pickUp(drawn, drop);
  return emit({ kind: 'dropped', drop, taken: state !== drawn }, state);
}

function clear(before: RunState, lair: LairId, emit: Emit): RunState {
  const { prize } = worldOf(before).lairs[lair];
  const prizes = prize === null ? before.prizes : [...before.prizes, prize];
  const state = emit({ kind: 'cleared', lair }, { ...before, prizes, visit: null });
  return prizes.length === PRIZES.length ? endRun(state, 'won', emit) : state;
}

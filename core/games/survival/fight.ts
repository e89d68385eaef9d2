import { pickUp } from './belongings.ts';
import { monsterBlow, playerBlow } from './blows.ts';
import { drawDrop, nextDraw } from './draws.ts';
import type { Emit, Outcome, RunState, Visit } from './state.ts';
import { PRIZES, type LairId } from './tables.ts';
import { worldOf } from './world.ts';

export function enterLair(before: RunState, lair: LairId, emit: Emit): RunState {
  const [random, state] = nextDraw(before, lair);
  return meet(
    state,
    { lair, group: random.int(1, worldOf(before).lairs[lair].largestGroup), killed: 0 },
    emit,
  );
}

/** Tosses the coin, or strikes: either way, plays on until the player has the next choice. */
export function attack(state: RunState, visit: Visit, emit: Emit): RunState {
  return visit.engaged ? strike(state, visit, emit) : tossCoin(state, visit, emit);
}

/** Whether the monster could strike the player dead in answer to the next attack. */
export function attackCouldKill(state: RunState, visit: Visit): boolean {
  const monsterFalls = visit.engaged && playerBlow(state) >= visit.monsterHealth;
  return !monsterFalls && monsterBlow(state, visit.monsterDamage) >= state.health;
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
  const { damages, health } = worldOf(before).lairs[progress.lair];
  const [random, state] = damages.length > 1 ? nextDraw(before, 'damage') : [null, before];
  const monsterDamage = random?.pick(damages) ?? Math.max(...damages);
  const visit = { ...progress, monsterHealth: health, monsterDamage, engaged: false };
  return emit({ kind: 'met', visit }, { ...state, visit });
}

function tossCoin(before: RunState, visit: Visit, emit: Emit): RunState {
  const [random, drawn] = nextDraw(before, 'coin');
  const playerFirst = random.chance(50);
  const state = emit(
    { kind: 'coin', lair: visit.lair, playerFirst },
    { ...drawn, visit: { ...visit, engaged: true } },
  );
  return playerFirst ? state : takeBlow(state, visit, emit);
}

function strike(before: RunState, visit: Visit, emit: Emit): RunState {
  const damage = playerBlow(before);
  const wounded = { ...visit, monsterHealth: Math.max(0, visit.monsterHealth - damage) };
  const state = emit({ kind: 'struck', lair: visit.lair, damage }, { ...before, visit: wounded });
  return wounded.monsterHealth > 0 ? takeBlow(state, wounded, emit) : kill(state, wounded, emit);
}

function takeBlow(before: RunState, { lair, monsterDamage }: Visit, emit: Emit): RunState {
  const damage = monsterBlow(before, monsterDamage);
  const state = emit(
    { kind: 'hurt', lair, monsterDamage, damage },
    { ...before, health: Math.max(0, before.health - damage) },
  );
  return state.health > 0 ? state : endRun(state, 'died', emit);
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

// The part of a fight that holds no chance. The engine plays it aloud, and the analysis in silence.
import { monsterBlow, playerBlow, type Armed } from './blows.ts';
import type { RunEvent, Visit } from './state.ts';
import type { Lair } from './tables.ts';
import { amountOf, type EffectId } from './traits.ts';
import { worldOf, type InWorld } from './world.ts';

export interface Fighter extends Armed {
  readonly health: number;
}

/** The player, face to face with one monster. */
export interface Bout extends Fighter {
  readonly visit: Visit;
}

type Tell<State> = (event: RunEvent, state: State) => void;

export function lairOf(bout: InWorld & Pick<Bout, 'visit'>): Lair {
  return worldOf(bout).lairs[bout.visit.lair];
}

/** What the monster's next blow carries, before armor. */
export function damageNow(bout: Bout): number {
  const lair = lairOf(bout);
  const { monsterDamage, monsterHealth } = bout.visit;
  return monsterDamage + (2 * monsterHealth <= lair.health ? amountOf(lair, 'rage') : 0);
}

/** The player's blow, and the monster's answer if it lives. */
export function exchange<State extends Bout>(before: State, tell?: Tell<State>): State {
  const { visit } = before;
  const damage = playerBlow(before, lairOf(before));
  const monsterHealth = Math.max(0, visit.monsterHealth - damage);
  const struck = { ...before, visit: { ...visit, monsterHealth } };
  tell?.({ kind: 'struck', lair: visit.lair, damage }, struck);
  const state = wound(struck, 'thorns', tell);
  if (monsterHealth > 0) return monsterTurn(state, tell);
  const healed = Math.min(amountOf(lairOf(state), 'feast'), state.character.health - state.health);
  const fed = effect(state, 'feast', healed, { health: state.health + healed }, tell);
  return wound(fed, 'burst', tell);
}

export function monsterTurn<State extends Bout>(before: State, tell?: Tell<State>): State {
  const state = takeBlow(before, tell);
  return amountOf(lairOf(state), 'flurry') > 0 && state.health > 0 ? takeBlow(state, tell) : state;
}

/** The damage of the monster's whole turn, if the player attacks and it lives to strike. */
export function answerTo(bout: Bout): number {
  let total = 0;
  const hardy = { ...bout, health: Infinity };
  (bout.visit.engaged ? exchange : monsterTurn)(hardy, (event) => {
    if (event.kind === 'hurt' || (event.kind === 'trait' && event.trait === 'thorns')) {
      total += event.kind === 'hurt' ? event.damage : event.amount;
    }
  });
  return total;
}

/** What turning away from the monster costs. */
export function turnAway<State extends Bout>(state: State, tell?: Tell<State>): State {
  return wound(state, 'parting', tell);
}

/** Exchanges blows from a turn of the player's, until one of the two is dead. */
export function fightOut<State extends Bout>(before: State): State {
  let state = before;
  while (state.health > 0 && state.visit.monsterHealth > 0) state = exchange(state);
  return state;
}

function takeBlow<State extends Bout>(before: State, tell?: Tell<State>): State {
  const { visit, money } = before;
  const lair = lairOf(before);
  const monsterDamage = damageNow(before);
  const damage = monsterBlow(before, lair, monsterDamage);
  const hurt = { ...before, health: Math.max(0, before.health - damage) };
  tell?.({ kind: 'hurt', lair: visit.lair, monsterDamage, damage }, hurt);
  if (damage === 0 || hurt.health === 0 || !lair.trait) return hurt;
  const robbed = effect(hurt, 'thief', amountOf(lair, 'thief') * money, { money: 0 }, tell);
  const healed = Math.min(amountOf(lair, 'drain'), lair.health - visit.monsterHealth);
  const mended = { ...visit, monsterHealth: visit.monsterHealth + healed };
  return effect(robbed, 'drain', healed, { visit: mended }, tell);
}

function wound<State extends Bout>(state: State, id: EffectId, tell?: Tell<State>): State {
  const lost = Math.min(amountOf(lairOf(state), id), state.health - 1);
  return effect(state, id, lost, { health: state.health - lost }, tell);
}

/** An effect of amount 0 does not happen. */
function effect<State extends Bout>(
  before: State,
  trait: EffectId,
  amount: number,
  changes: Partial<Bout>,
  tell?: Tell<State>,
): State {
  if (amount <= 0) return before;
  const state = { ...before, ...changes };
  tell?.({ kind: 'trait', lair: before.visit.lair, trait, amount }, state);
  return state;
}

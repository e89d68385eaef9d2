import { choicesIn, type Action } from '../actions.ts';
import { purchase } from '../belongings.ts';
import { costOfKill, monsterBlow } from '../blows.ts';
import type { RunState, Visit } from '../state.ts';
import { daysAt, GEAR_IDS, type CharacterStats } from '../tables.ts';
import { worldOf, type InWorld } from '../world.ts';
import { NEVER } from './plan.ts';
import { Planner } from './planner.ts';
import { cell } from './table-pool.ts';

export interface Hint {
  /** The next step of par play. A purchase may need a walk to the store first. */
  readonly action: Action;
  /** The days still expected, beyond those already spent. */
  readonly days: number;
}

export interface ParPlay {
  /** The lowest expected days for a player who never risks dying; infinite if none can win. */
  readonly par: number;
  /** For any state of a run in play with this character. */
  hint(state: RunState): Hint;
}

/** Choices this close are equally good, and differ only by rounding. */
const TIE = 1e-7;

export function solvePar(character: CharacterStats, options: InWorld = {}): ParPlay {
  const world = worldOf(options);
  const isPlain = Object.values(world.lairs).every(
    (lair) => !lair.trait && lair.smallestGroup === 1,
  );
  if (!isPlain || world.lastDay !== undefined) throw new RangeError('A Winter world has no par.');
  const planner = new Planner(character, world);
  const start = { weapon: null, armor: null, money: character.money, prizes: [] };
  const par = planner.daysOnMap(start, character.health);
  return {
    par: par < NEVER - TIE ? par : Infinity,
    hint: (state) =>
      bestOf(state.visit === null ? onMap(planner, state) : inLair(planner, state, state.visit)),
  };
}

/** Of equally good choices, the first. */
function bestOf(choices: readonly Hint[]): Hint {
  return choices.reduce((best, choice) => (choice.days < best.days - TIE ? choice : best));
}

function onMap(planner: Planner, state: RunState): Hint[] {
  const visits = planner.planFor(state).lairs.map((lair) => ({
    action: lair.matchup.lair,
    days: daysAt(lair.matchup.lair) + lair.arrive(state.health),
  }));
  const purchases = GEAR_IDS.flatMap((action) => {
    const bought = purchase(state, action);
    if (!bought.ok) return [];
    return [{ action, days: planner.daysOnMap(bought.value, state.health) }];
  });
  const rest: Hint = {
    action: 'safe-house',
    days: daysAt('safe-house') + planner.daysOnMap(state, state.character.health),
  };
  return [...visits, ...purchases, rest];
}

function inLair(planner: Planner, state: RunState, visit: Visit): Hint[] {
  const plan = planner.planFor(state);
  const lair = plan.lairs.find(({ matchup }) => matchup.lair === visit.lair);
  const table = worldOf(state).lairs[visit.lair];
  const left = visit.group - visit.killed;
  const cost = costOfKill(state, table, visit.monsterHealth, visit.monsterDamage);
  const attacking = visit.engaged
    ? lair?.kill(left, state.health, cost)
    : lair?.fight(left, state.health, monsterBlow(state, table, visit.monsterDamage), cost);
  const { attack, retreat } = choicesIn(visit);
  return [
    { action: retreat, days: cell(plan.onMap, state.health) },
    { action: attack, days: attacking ?? Infinity },
  ];
}

import * as v from 'valibot';
import type { Signature } from '../../../players/identity.ts';
import { createRandom, type Random } from '../../../shared/random.ts';
import { fail, ok, type Result } from '../../../shared/result.ts';
import { nameSchema, wholeNumber } from '../../../shared/schemas.ts';
import { bySide, otherSide, SIDES, type Side, type Sides } from '../../../shared/sides.ts';
import { missesTurn, type Hit, type Placing } from '../creatures/creature.ts';
import type { Entrant } from '../creatures/summon.ts';
import { offerName } from '../offered-names.ts';
import { DICE, KINDS, type Kind } from '../rules.ts';
import {
  creatureOf,
  openingPosition,
  placingsOf,
  previewOf,
  samePlacing,
  type Gauges,
  type Position,
  type Roll,
} from './turn.ts';

/** The NPC places at random, for the most damage now, or perfectly. */
export const LEVELS = ['random', 'greedy', 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

export interface DiceSetup {
  readonly seed: string;
  /** The player's creature, on side A. */
  readonly first: Entrant;
  readonly opponent: Entrant;
  /** Who places side B's dice. Either way, each placing is an action. */
  readonly rival: { readonly level: Level } | Signature;
}

const pips = wholeNumber(1, DICE.faces);
export const placingSchema = v.strictObject({ strike: pips, guard: pips, focus: pips });
export const challengeSchema = v.strictObject({
  next: v.picklist(KINDS),
  name: v.optional(nameSchema),
});

/** After a fight: a fresh creature takes the fallen one's side. It is offered a name if it has none. */
export interface Challenge {
  readonly next: Kind;
  readonly name?: string | undefined;
}

export type DiceAction = Placing | Challenge | 'stop' | 'abandon';

/** Side A's, by the last fight. */
export type DiceOutcome = 'won' | 'lost' | 'abandoned';

export interface DiceState extends Position {
  readonly setup: DiceSetup;
  /** Both count from 1. A missed turn counts. */
  readonly fight: number;
  readonly turn: number;
  readonly names: Sides<string>;
  /** The dice that the mover has to place, or null once the fight is decided. */
  readonly roll: Roll | null;
  readonly winner: Side | null;
  /** Each creature's wins in a row. */
  readonly streaks: Sides<number>;
  /** The destroyed, in order. */
  readonly fallen: readonly Entrant[];
  readonly outcome: DiceOutcome | null;
}

export type DiceHappening =
  | { readonly type: 'coin' | 'stunned' | 'resisted' | 'missed' | 'destroyed' }
  | { readonly type: 'roll'; readonly roll: Roll }
  | { readonly type: 'placed'; readonly placing: Placing; readonly fires: boolean }
  | ({ readonly type: 'blow' } & Hit);

export type DiceEvent = DiceHappening & {
  /** Who does it, or suffers it. */
  readonly side: Side;
  /** The coin is tossed at 0. */
  readonly turn: number;
  /** Afterwards. */
  readonly gauges: Sides<Gauges>;
};

export interface DiceStep {
  readonly state: DiceState;
  readonly events: readonly DiceEvent[];
}

type Moment = Pick<DiceState, 'setup' | 'fight' | 'turn'>;

/** Each turn has draws of its own, so that no placing changes the dice of a later turn. */
export function drawsAt({ setup, fight, turn }: Moment, purpose: string): Random {
  return createRandom(setup.seed, `dice ${fight} ${turn} ${purpose}`);
}

function rollAt(moment: Moment): Roll {
  const dice = drawsAt(moment, 'roll');
  return [dice.int(1, DICE.faces), dice.int(1, DICE.faces), dice.int(1, DICE.faces)];
}

function openFight(
  { setup, fight, streaks, fallen }: Pick<DiceState, 'setup' | 'fight' | 'streaks' | 'fallen'>,
  entrants: Sides<Entrant>,
  hitPoints: Sides<number>,
): DiceState {
  const opener = drawsAt({ setup, fight, turn: 0 }, 'coin').pick(SIDES);
  const kinds = bySide((side) => entrants[side].kind);
  return {
    setup,
    fight,
    turn: 1,
    names: bySide((side) => entrants[side].name),
    ...openingPosition(kinds, hitPoints, opener),
    roll: rollAt({ setup, fight, turn: 1 }),
    winner: null,
    streaks,
    fallen,
    outcome: null,
  };
}

export function start(setup: DiceSetup): DiceState {
  return openFight(
    { setup, fight: 1, streaks: { a: 0, b: 0 }, fallen: [] },
    { a: setup.first, b: setup.opponent },
    bySide(() => DICE.hitPoints),
  );
}

/** How a fight came to its first choice: the coin, then the opener's roll. */
export function openingEvents({ mover: side, gauges, roll }: DiceState): DiceEvent[] {
  if (roll === null) return [];
  return [
    { type: 'coin', side, turn: 0, gauges },
    { type: 'roll', side, turn: 1, gauges, roll },
  ];
}

export function outcomeOf(state: DiceState): DiceOutcome | null {
  return state.outcome;
}

export function actionsIn({ outcome, roll }: DiceState): DiceAction[] {
  if (outcome !== null) return [];
  return roll === null ? [...KINDS.map((next) => ({ next })), 'stop'] : placingsOf(roll);
}

export function entrantOn({ names, kinds }: DiceState, side: Side): Entrant {
  return { name: names[side], kind: kinds[side] };
}

export function isPlacing(action: DiceAction): action is Placing {
  return typeof action === 'object' && 'strike' in action;
}

export function applyAction(state: DiceState, action: DiceAction): Result<DiceStep> {
  const { roll, winner } = state;
  if (state.outcome !== null) return fail('run-over');
  // Between two fights nothing is given up: the last fight's result stands.
  if (action === 'abandon' || (action === 'stop' && winner !== null)) {
    const outcome = winner === null ? 'abandoned' : winner === 'a' ? 'won' : 'lost';
    return ok({ state: { ...state, outcome }, events: [] });
  }
  if (roll !== null) {
    return v.is(placingSchema, action) && placingsOf(roll).some((one) => samePlacing(one, action))
      ? ok(takeTurn(state, action))
      : fail('dice-placing', { pips: roll.map(String) });
  }
  return winner !== null && v.is(challengeSchema, action)
    ? ok(stayOn(state, winner, action))
    : fail('dice-decided');
}

/** The hit points with which a winner enters its next fight. */
export function afterRest(hitPoints: number): number {
  return Math.min(DICE.hitPoints, hitPoints + DICE.regained);
}

function stayOn(state: DiceState, winner: Side, { next, name }: Challenge): DiceStep {
  const { names, gauges, fallen } = state;
  const taken = [names[winner], ...fallen.map((one) => one.name)];
  const opened = openFight(
    { ...state, fight: state.fight + 1 },
    bySide((side) =>
      side === winner
        ? entrantOn(state, side)
        : { name: name ?? offerName(next, taken), kind: next },
    ),
    bySide((side) => (side === winner ? afterRest(gauges[side].hitPoints) : DICE.hitPoints)),
  );
  return { state: opened, events: openingEvents(opened) };
}

function takeTurn(state: DiceState, placing: Placing): DiceStep {
  const { mover, kinds } = state;
  const foe = otherSide(mover);
  const effect = previewOf(state, placing);
  const target = creatureOf(kinds[foe], state.gauges[foe].hitPoints);
  const events: DiceEvent[] = [];
  let { gauges, turn } = state;
  const emit = (happening: DiceHappening, side: Side): void => {
    events.push({ ...happening, side, turn, gauges });
  };

  gauges = { ...gauges, [mover]: { ...gauges[mover], guard: placing.guard, focus: effect.focus } };
  emit({ type: 'placed', placing, fires: effect.fires }, mover);
  for (const hit of effect.hits) {
    target.hitPoints -= hit.damage;
    gauges = { ...gauges, [foe]: { ...gauges[foe], hitPoints: target.hitPoints, guard: 0 } };
    emit({ type: 'blow', ...hit }, mover);
    if (!target.destroyed) continue;
    emit({ type: 'destroyed' }, foe);
    return { state: decide({ ...state, gauges }, mover), events };
  }

  if (effect.stunPercent > 0) {
    const stuns = drawsAt(state, 'stun').chance(effect.stunPercent);
    if (stuns) target.stun();
    emit({ type: stuns ? 'stunned' : 'resisted' }, foe);
  }
  turn++;
  const next = missesTurn(target) ? mover : foe;
  if (next === mover) {
    emit({ type: 'missed' }, foe);
    turn++;
  }
  const roll = rollAt({ ...state, turn });
  emit({ type: 'roll', roll }, next);
  return { state: { ...state, gauges, turn, mover: next, roll }, events };
}

/** Two players go on whoever wins. Against the NPC, the game ends with the player's creature. */
function decide(state: DiceState, winner: Side): DiceState {
  const loser = otherSide(winner);
  return {
    ...state,
    roll: null,
    winner,
    streaks: bySide((side) => (side === winner ? state.streaks[side] + 1 : 0)),
    fallen: [...state.fallen, entrantOn(state, loser)],
    outcome: loser === 'a' && 'level' in state.setup.rival ? 'lost' : null,
  };
}

import type { Chance } from '../../../shared/numbers.ts';
import { bySide, otherSide, type Sides } from '../../../shared/sides.ts';
import { summon } from '../creatures/summon.ts';
import type { FightEvent } from '../fight.ts';
import type { Fight } from '../game.ts';
import { KIND_NAMES, KINDS, type Kind } from '../rules.ts';
import type { DuelSettings } from '../settings.ts';
import { Offense } from './offense.ts';
import { Race, type Position } from './race.ts';

export type ByKind<Value> = Readonly<Record<Kind, Value>>;

function byKind<Value>(valueOf: (kind: Kind) => Value): ByKind<Value> {
  return Object.fromEntries(KINDS.map((kind) => [kind, valueOf(kind)])) as ByKind<Value>;
}

function offenseOf(kind: Kind, settings: DuelSettings): Offense {
  return new Offense(summon({ name: KIND_NAMES[kind], kind }, settings), settings.hitPoints);
}

function beforeCoin(offenses: Sides<Offense>, a: number, b: number): Chance {
  return new Race(offenses).oddsAt({ hitPoints: { a, b }, mover: null });
}

/** The chance that `first` beats a fresh `second`, given the hit points that it has left. */
export function duelOdds(
  first: Kind,
  second: Kind,
  settings: DuelSettings,
  hitPointsLeft = settings.hitPoints,
): Chance {
  const offenses = { a: offenseOf(first, settings), b: offenseOf(second, settings) };
  return beforeCoin(offenses, hitPointsLeft, settings.hitPoints);
}

/** `table[first][second]` is the chance that a fresh `first` beats a fresh `second`. */
export function matchupTable(settings: DuelSettings): ByKind<ByKind<Chance>> {
  const { hitPoints } = settings;
  const offenses = byKind((kind) => offenseOf(kind, settings));
  return byKind((first) =>
    byKind((second) =>
      beforeCoin({ a: offenses[first], b: offenses[second] }, hitPoints, hitPoints),
    ),
  );
}

/** The other side's chance: a duel has no draw. */
export function against({ value, certain }: Chance): Chance {
  return { value: 1 - value, certain };
}

function positionAfter(event: FightEvent, offenses: Sides<Offense>): Position {
  const { hitPoints, side } = event;
  if (event.type === 'coin') return { hitPoints, mover: side };
  if (event.type !== 'blow') return { hitPoints, mover: otherSide(side) };
  if (event.special === 'stun') return { hitPoints, mover: side };
  const struck = event.special === 'second' ? 2 : 1;
  return struck < offenses[side].blowsPerTurn
    ? { hitPoints, mover: side, struck }
    : { hitPoints, mover: otherSide(side) };
}

/** Side A's chance before the coin, then after each event, by what was known at the time. */
export function oddsCurve({ fighters, settings, events }: Fight): Chance[] {
  const offenses = bySide((side) => offenseOf(fighters[side].kind, settings));
  const race = new Race(offenses);
  const start = { hitPoints: bySide((side) => fighters[side].hitPoints), mover: null };
  return [start, ...events.map((event) => positionAfter(event, offenses))].map((position) =>
    race.oddsAt(position),
  );
}

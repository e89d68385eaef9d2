import { itemAt } from '../shared/lists.ts';
import type { Side } from '../shared/sides.ts';
import { ELEMENTS, type Element } from './elements.ts';
import {
  environmentFactors,
  opponentFactors,
  teammateFactors,
  type Effect,
  type Factor,
  type Relation,
} from './factors.ts';
import type { Hero, Slot, Team } from './hero.ts';
import type { Combatant, Extras, Kit } from './powers.ts';
import { fromUnits, scaleUnits, toUnits } from './units.ts';

type FactorTable = readonly (readonly Factor[])[];

/** The factors for each element against each other, made once, since making them is the slow part. */
function tabulate(factorsOf: (hero: Hero, other: Hero) => Factor[]): FactorTable {
  const probes = ELEMENTS.map((element): Hero => ({
    name: element,
    element,
    health: 1,
    attack: 1,
    defense: 1,
    speed: 1,
  }));
  return probes.flatMap((hero) => probes.map((other) => factorsOf(hero, other)));
}

const BY_OPPONENT = tabulate((hero, { element }) => opponentFactors(hero, element));
const BY_ENVIRONMENT = tabulate((hero, { element }) => environmentFactors(hero, element));
const BY_TEAMMATE = tabulate((hero, mate) => teammateFactors(hero, [mate]));

/** The engine's own view of a fighter. Its figures are whole: units, or rounded stats. */
export class Enlisted implements Combatant {
  readonly side: Side;
  readonly slot: Slot;
  readonly element: Element;
  readonly kit: Kit;
  fullHealth: number;
  health = 0;
  attack: number;
  defense: number;
  speed: number;
  struck = 0;
  /** The instant of its next blow. */
  due = 0;
  /** The ids of its powers that act only once, and have. */
  spent: readonly string[] | undefined = undefined;

  constructor(hero: Hero, side: Side, slot: Slot, kit: Kit) {
    this.side = side;
    this.slot = slot;
    this.element = hero.element;
    this.kit = kit;
    this.fullHealth = toUnits(hero.health);
    this.attack = toUnits(hero.attack);
    this.defense = toUnits(hero.defense);
    this.speed = toUnits(hero.speed);
  }
}

function apply(fighter: Enlisted, { stat, percent }: Effect): void {
  if (stat === 'health') fighter.fullHealth = scaleUnits(fighter.fullHealth, percent);
  else if (stat === 'attack') fighter.attack = scaleUnits(fighter.attack, percent);
  else if (stat === 'defense') fighter.defense = scaleUnits(fighter.defense, percent);
  else fighter.speed = scaleUnits(fighter.speed, percent);
}

function applyCell(
  fighter: Enlisted,
  table: FactorTable,
  cell: number,
  ignored: readonly Relation[],
): void {
  for (const factor of itemAt(table, cell)) {
    if (ignored.length === 0 || !ignored.includes(factor.relation)) apply(fighter, factor);
  }
}

/** A team, with the place in `ELEMENTS` of each hero's element. */
export interface Ranks {
  readonly side: Side;
  readonly team: Team;
  readonly elements: readonly number[];
}

export function ranksOf(side: Side, team: Team): Ranks {
  const elements = [
    ELEMENTS.indexOf(team[0].element),
    ELEMENTS.indexOf(team[1].element),
    ELEMENTS.indexOf(team[2].element),
  ];
  return { side, team, elements };
}

/** A fighter under all its factors. `environment` is a place in `ELEMENTS`. */
export function enlist(
  own: Ranks,
  other: Ranks,
  slot: Slot,
  environment: number,
  { healthPercent, boosts, ignored, kit }: Extras,
  whole: boolean,
): Enlisted {
  const fighter = new Enlisted(own.team[slot], own.side, slot, kit);
  const row = (own.elements[slot] ?? 0) * ELEMENTS.length;
  applyCell(fighter, BY_OPPONENT, row + (other.elements[slot] ?? 0), ignored);
  applyCell(fighter, BY_ENVIRONMENT, row + environment, ignored);
  for (const mate of own.elements) applyCell(fighter, BY_TEAMMATE, row + mate, ignored);
  if (!whole) {
    fighter.health = fighter.fullHealth;
    return fighter;
  }
  for (const boost of boosts) apply(fighter, boost);
  fighter.fullHealth = Math.max(1, Math.round(fromUnits(fighter.fullHealth)));
  fighter.health = Math.max(1, Math.round((fighter.fullHealth * healthPercent) / 100));
  fighter.attack = Math.round(fromUnits(fighter.attack));
  fighter.defense = Math.round(fromUnits(fighter.defense));
  fighter.speed = Math.max(1, Math.round(fromUnits(fighter.speed)));
  return fighter;
}

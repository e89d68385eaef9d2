import { ELEMENTS } from './elements.ts';
import { SLOTS, type Hero, type Slot, type Stats, type Team } from './hero.ts';
import { blowDamage, type MatchSetup, type Winner } from './match.ts';
import { toUnits } from './units.ts';
import { bondOf, scaleOf } from './scales.ts';

/** A hero in whole numbers: its element's place in `ELEMENTS`, and its stats in hundredths. */
export interface Profile extends Stats {
  readonly element: number;
}

export function profileOf({ element, health, attack, defense, speed }: Hero): Profile {
  return {
    element: ELEMENTS.indexOf(element),
    health: Math.round(health * 100),
    attack: Math.round(attack * 100),
    defense: Math.round(defense * 100),
    speed: Math.round(speed * 100),
  };
}

/**
 * The time, in units, from a pair's opening to the striker's killing blow; Infinity if it does no
 * damage. Health stays under 2⁵³, so the division never rounds onto a whole number. A time too
 * large to be exact is far past any limit.
 */
export function timeToKill(
  striker: Profile,
  strikerBond: number,
  target: Profile,
  targetBond: number,
  environment: number,
): number {
  const own = scaleOf(strikerBond, striker.element, target.element, environment);
  const other = scaleOf(targetBond, target.element, striker.element, environment);
  const damage = blowDamage(striker.attack * own.attack, target.defense * other.defense);
  const blows = Math.ceil((target.health * other.health) / damage);
  return (blows - 1) * striker.speed * own.speed;
}

/** What a pair adds to a side's lead in survivors: 1 if it kills first, 0 if both fall. */
export function pairLead(ownTime: number, enemyTime: number): number {
  return Number(ownTime < enemyTime) - Number(enemyTime < ownTime);
}

function bondIn(team: Team, slot: Slot, element: number): number {
  const mate = team[slot === 0 ? 1 : 0];
  const otherMate = team[slot === 2 ? 1 : 2];
  return bondOf(element, ELEMENTS.indexOf(mate.element), ELEMENTS.indexOf(otherMate.element));
}

/** Who wins, as `playMatch` would find, without playing a blow. */
export function winnerOf({ teams, environment, limit }: MatchSetup): Winner {
  const setting = ELEMENTS.indexOf(environment);
  let timeLeft = toUnits(limit);
  let lead = 0;
  for (const slot of SLOTS) {
    const a = profileOf(teams.a[slot]);
    const b = profileOf(teams.b[slot]);
    const bondA = bondIn(teams.a, slot, a.element);
    const bondB = bondIn(teams.b, slot, b.element);
    const timeA = timeToKill(a, bondA, b, bondB, setting);
    const timeB = timeToKill(b, bondB, a, bondA, setting);
    timeLeft -= Math.min(timeA, timeB);
    if (timeLeft < 0) break;
    lead += pairLead(timeA, timeB);
  }
  if (lead === 0) return 'draw';
  return lead > 0 ? 'a' : 'b';
}

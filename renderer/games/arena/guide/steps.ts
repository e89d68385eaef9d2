import { TEAM_SIZE } from '../../../../core/battle/hero.ts';

/** One for each number of heroes picked, one for the battle and one for the result. */
export const GUIDE_STEPS = [
  'Pick three heroes. Click a card, or type its number and press Enter.',
  'Pick another. A teammate that feeds a hero’s element adds to its health.',
  'One more. A teammate that counters a hero slows it: watch your team below.',
  'They fight in this order, one pair at a time. Most survivors wins.',
  'The plates show what helps and what hurts.',
  'That is the Arena. Point at an underlined stat to see why it changed.',
] as const;

export const BATTLE_STEP = TEAM_SIZE + 1;
export const RESULT_STEP = BATTLE_STEP + 1;

/** At this speed, a match of one minute leaves half of the guide's minute for the picks. */
export const GUIDED_SPEED = 2;

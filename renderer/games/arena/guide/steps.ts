import { TEAM_SIZE } from '../../../../core/battle/hero.ts';

/** One for each number of heroes picked, one for the battle and one for the result. */
export const GUIDE_STEPS = [
  'arena.guide.first',
  'arena.guide.second',
  'arena.guide.third',
  'arena.guide.order',
  'arena.guide.battle',
  'arena.guide.result',
] as const;

export const BATTLE_STEP = TEAM_SIZE + 1;
export const RESULT_STEP = BATTLE_STEP + 1;

/** At this speed, a match of one minute leaves half of the guide's minute for the picks. */
export const GUIDED_SPEED = 2;

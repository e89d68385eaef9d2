import type { RunGame } from '../runs/game.ts';
import { CAMPAIGN } from './campaign/run.ts';
import { DICE_DUEL } from './duel/dice/run.ts';
import { DUEL } from './duel/run.ts';
import { SURVIVAL } from './survival/run.ts';
import { WINTER } from './survival/winter/run.ts';

/** Every game that is played step by step. One store serves them all. */
export const RUN_GAMES: readonly RunGame[] = [CAMPAIGN, DUEL, DICE_DUEL, SURVIVAL, WINTER];

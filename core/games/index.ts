import type { RunGame } from '../runs/game.ts';
import { ARENA_HOST } from './arena/host.ts';
import { CAMPAIGN } from './campaign/run.ts';
import { cupIn } from './cup/run.ts';
import { DICE_HOST } from './duel/dice/host.ts';
import { DICE_DUEL } from './duel/dice/run.ts';
import { DUEL } from './duel/run.ts';
import { SURVIVAL } from './survival/run.ts';
import { WINTER } from './survival/winter/run.ts';

export const CUP = cupIn([ARENA_HOST, DICE_HOST]);

/** Every game that is played step by step. One store serves them all. */
export const RUN_GAMES: readonly RunGame[] = [CAMPAIGN, DUEL, DICE_DUEL, SURVIVAL, WINTER, CUP];

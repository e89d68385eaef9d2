import type { GameEntry } from '../shell/game-entry.ts';
import { ARENA_ENTRY } from './arena/entry.ts';
import { PUZZLES_ENTRY } from './arena/puzzles/entry.ts';
import { CAMPAIGN_ENTRY } from './campaign/entry.ts';
import { CUP_ENTRY } from './cup/entry.ts';
import { DICE_ENTRY } from './duel/dice/entry.ts';
import { DUEL_ENTRY } from './duel/entry.ts';
import { SURVIVAL_ENTRY } from './survival/entry.ts';
import { WINTER_ENTRY } from './survival/winter/entry.ts';

/** Every game, in the order of Home's cards and of the tabs of History and Rules. */
export const GAMES: readonly GameEntry[] = [
  ARENA_ENTRY,
  PUZZLES_ENTRY,
  CAMPAIGN_ENTRY,
  DUEL_ENTRY,
  DICE_ENTRY,
  SURVIVAL_ENTRY,
  WINTER_ENTRY,
  CUP_ENTRY,
];

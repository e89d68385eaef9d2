import { itemAt } from '../../shared/lists.ts';
import { nameKey } from '../../shared/names.ts';
import type { Status } from './creatures/summon.ts';
import { replayDuel, type DuelRecord } from './record.ts';
import { isDefault } from './settings.ts';

export interface DuelSummary {
  readonly record: DuelRecord;
  /** The creature left standing, with its wounds. */
  readonly champion: Status;
  /** The champion's wins in a row. */
  readonly streak: number;
  /** The longest streak of the game, and the first creature to reach it. */
  readonly longest: { readonly streak: number; readonly by: Status };
  /** Whether it can be a personal best: only games at the default settings can. */
  readonly counts: boolean;
}

export function summarizeDuel(record: DuelRecord): DuelSummary {
  const fights = replayDuel(record);
  const { champion, streak } = itemAt(fights, fights.length - 1);
  const peak = fights.reduce((best, fight) => (fight.streak > best.streak ? fight : best));
  const longest = { streak: peak.streak, by: peak.champion };
  return { record, champion, streak, longest, counts: isDefault(record.settings) };
}

/** Each player's game with the longest streak that counts, best first. The earlier wins a tie. */
export function duelBests(oldestFirst: readonly DuelSummary[]): DuelSummary[] {
  const bests = new Map<string, DuelSummary>();
  for (const game of oldestFirst.filter(({ counts }) => counts)) {
    const player = nameKey(game.record.player);
    if (game.longest.streak > (bests.get(player)?.longest.streak ?? 0)) bests.set(player, game);
  }
  return [...bests.values()].sort((one, other) => other.longest.streak - one.longest.streak);
}

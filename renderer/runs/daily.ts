import { request } from '../shell/bridge.ts';
import type { Daily } from '../shell/game-entry.ts';

/** The daily of a game that is played step by step, for its entry. */
export function dailyRun(game: string, look: Omit<Daily, 'read'>): Daily {
  return { ...look, read: async () => ({ state: await request('runs:daily', { game }) }) };
}

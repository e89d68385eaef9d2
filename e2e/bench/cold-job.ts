// Does one job in a new process, with nothing compiled or cached yet, and prints what it cost.
import { DiceSolution } from '../../core/games/duel/dice/solver.ts';
import type { Kind } from '../../core/games/duel/rules.ts';
import { solvePar } from '../../core/games/survival/analysis/par.ts';
import { CHARACTERS, type CharacterId } from '../../core/games/survival/tables.ts';
import { findWorld, type WinterChoice } from '../../core/games/survival/winter/public.ts';
import { DataFolder } from '../../electron/storage/data-folder.ts';
import { readHeroList } from '../../electron/storage/hero-list.ts';
import { MatchLog } from '../../electron/storage/match-log.ts';

const JOBS = {
  matches: async (path: string) => (await new MatchLog(new DataFolder(path)).read()).matches,
  heroes(path: string) {
    const list = readHeroList(new DataFolder(path));
    return list.ok ? list.value.heroes : [];
  },
  par: (character: string) => [solvePar(CHARACTERS[character as CharacterId]).par],
  winter: (choice: string) => [findWorld(JSON.parse(choice) as WinterChoice)],
  dice(matchup: string) {
    const [a, b] = matchup.split(' ') as [Kind, Kind];
    return [new DiceSolution({ a, b })];
  },
};

export type Job = keyof typeof JOBS;

export interface Cost {
  readonly ms: number;
  /** Still held once the job is done. */
  readonly bytes: number;
  /** The most that the whole process held, Node itself included. */
  readonly peakBytes: number;
  /** How many things the job gave. */
  readonly count: number;
}

function heldBytes(): number {
  gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const [job, operand = ''] = process.argv.slice(2);
const [bytesBefore, started] = [heldBytes(), performance.now()];
const output = await JOBS[job as Job](operand);
const ms = performance.now() - started;
const peakBytes = process.resourceUsage().maxRSS * 1024;
const cost: Cost = { ms, bytes: heldBytes() - bytesBefore, peakBytes, count: output.length };
console.log(JSON.stringify(cost));

import { clearCache } from '../shell/bridge.ts';

/** The main process exposes it, with V8's `--expose-gc`. */
declare const gc: ((options: { type: 'major'; execution: 'async' }) => Promise<void>) | undefined;

/** A fight leaves thousands of dead nodes, and where memory is plentiful V8 keeps 100 MB of them. */
export function sweepGarbage(): void {
  if (typeof gc === 'function') void gc({ type: 'major', execution: 'async' });
}

/** The screens that lead to a fight leave about 25 MB, of garbage and in caches. */
export function makeRoom(): void {
  clearCache();
  sweepGarbage();
}

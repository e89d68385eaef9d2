import { getCacheClearer } from '../ui/cache.ts';

/** The main process exposes it, with V8's `--expose-gc`. */
declare const gc: ((options: { type: 'major'; execution: 'async' }) => Promise<void>) | undefined;

/** A fight leaves thousands of dead nodes, and where memory is plentiful V8 keeps 100 MB of them. */
export function sweepGarbage(): void {
  if (typeof gc === 'function') void gc({ type: 'major', execution: 'async' });
}

/** Call it as a fight is built. The screens that led to it leave about 25 MB, in garbage and caches. */
export function makeRoom(): void {
  const clearCache = getCacheClearer();
  clearCache();
  sweepGarbage();
}

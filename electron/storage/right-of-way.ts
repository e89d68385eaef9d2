import { setTimeout } from 'node:timers/promises';

const LOOK_MS = 10;

let until = 0;

/** Has long readings rest, so that a window that is starting gets the cores. */
export function takeRightOfWay(mostMs: number): void {
  until = performance.now() + mostMs;
}

export function endRightOfWay(): void {
  until = 0;
}

/** For a long reading to await between its chunks. */
export async function giveWay(): Promise<void> {
  while (performance.now() < until) await setTimeout(LOOK_MS);
}

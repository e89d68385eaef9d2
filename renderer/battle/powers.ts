import { getContext, setContext } from 'svelte';
import type { Post, PowerEvent } from '../../core/battle/powers.ts';
import { formatNumber, formatSigned } from '../ui/format.ts';

/** How a game presents one of its powers, such as a trait or a relic. */
export interface PowerLook {
  readonly name: string;
  /** What it does, in a line. */
  readonly rule: string;
  /** Path data on a grid of 512. */
  readonly icon: string;
  /** A CSS color. */
  readonly color: string;
}

/** `source` is the id that the engine knows. The owner tells which rank of a trait is meant. */
export type PowerLooks = (source: string, owner: Post) => PowerLook;

const LOOKS = Symbol('power looks');

/** A game whose matches have boosts or powers calls this once, in a component above its battles. */
export function providePowerLooks(lookOf: PowerLooks): void {
  setContext(LOOKS, lookOf);
}

export function usePowerLooks(): PowerLooks {
  return (
    getContext<PowerLooks | undefined>(LOOKS) ??
    ((source) => {
      throw new Error(`No look is provided for “${source}”.`);
    })
  );
}

export function isSamePost(one: Post, other: Post): boolean {
  return one.side === other.side && one.slot === other.slot;
}

/** Whether its target is better off. */
export function helpsTarget({ kind, amount }: PowerEvent): boolean {
  if (kind === 'attack' || kind === 'defense') return amount > 0;
  if (kind === 'speed') return amount < 0;
  return kind === 'soften' || kind === 'heal' || kind === 'raise';
}

/** A change to a stat has a sign. */
export function formatAmount({ kind, amount }: PowerEvent): string {
  const isStat = kind === 'attack' || kind === 'defense' || kind === 'speed';
  return isStat ? formatSigned(amount) : formatNumber(amount);
}

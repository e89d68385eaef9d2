import type { Component } from 'svelte';
import type { Winner } from '../../core/battle/match.ts';
import type { Seat } from '../../core/runs/hosting.ts';
import type { Sides } from '../../core/shared/sides.ts';
import type { Emblem } from '../players/emblems.ts';

export interface HostedMatchProps {
  /** A person who meets an NPC has side A. */
  seats: Sides<Seat>;
  /** As they are shown. */
  players: Sides<string>;
  /** As the game's `Host` in core has checked them. */
  terms: unknown;
  seed: string;
  /** Such as "Semi-final". */
  occasion: string;
  /** Where the match leads back to. */
  backLabel: string;
  /** What `onmove` has saved of this match. */
  moves: readonly unknown[];
  /** Both resolve once it is saved. A result is told before it is shown. */
  onmove: (move: unknown) => Promise<void>;
  onresult: (winner: Winner) => Promise<void>;
  /** Before or after the result. */
  onclose: () => void;
}

export interface TermsProps {
  /** Is told undefined while no match can be played on them. */
  onchange: (terms: unknown) => void;
}

/** How a game plays single matches for another. */
export interface MatchHost {
  readonly figure: string;
  readonly levels: readonly {
    readonly level: string;
    readonly name: () => string;
    readonly emblem: Emblem;
  }[];
  /** The controls that set the terms. */
  readonly Terms: Component<TermsProps>;
  /** A few words, such as "Draft · 1 minute". */
  readonly describe: (terms: unknown) => string;
  /** A whole screen, from the first choice to the result. */
  readonly Match: Component<HostedMatchProps>;
}

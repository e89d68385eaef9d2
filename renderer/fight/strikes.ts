import type { Side } from '../../core/shared/sides.ts';
import type { SoundName } from '../ui/sound/effects.ts';
import { countPassed, type Timed } from './script.ts';
import type { FrameShape, Trail } from './shapes.ts';

export interface StageFighter {
  /** Path data on a grid of 512. */
  readonly figure: string;
  /** Figures are taken to be drawn facing right. */
  readonly facesLeft?: boolean;
  readonly shape: FrameShape;
  /** CSS colors: its own, and the deep shade behind it. */
  readonly color: string;
  readonly deep: string;
  readonly enteredAt?: number;
  readonly fellAt?: number;
  /** A state that it is in now, such as "Stunned". */
  readonly badge?: string;
}

export interface StrikeEffect {
  readonly trail: Trail;
  readonly color: string;
  readonly sound: SoundName;
  /** A figure that scatters from the impact. */
  readonly particle?: string;
  /** A larger impact, with a shock ring. */
  readonly heavy?: boolean;
}

export interface Strike extends Timed {
  /** Who strikes. */
  readonly side: Side;
  /** The big text, such as "−49.8". */
  readonly label: string;
  /** The small text under it, such as "Hellfire". */
  readonly caption?: string;
  readonly effect: StrikeEffect;
  /** When blows come too fast to show them all, this one is preferred. */
  readonly notable?: boolean;
}

/** Nothing flashes more than three times a second. */
export const FLASH_GAP_MS = 340;

/** The strikes to show so that any two are `gap` apart, or at the same instant. */
export function spaceOut(strikes: readonly Strike[], gap: number): Strike[] {
  const shown: Strike[] = [];
  for (const strike of strikes) {
    const crowds = (other?: Strike): boolean =>
      other !== undefined && other.at !== strike.at && strike.at - other.at < gap;
    while (strike.notable && crowds(shown.at(-1)) && !shown.at(-1)?.notable) shown.pop();
    if (!crowds(shown.at(-1))) shown.push(strike);
  }
  return shown;
}

export function latestStrike(strikes: readonly Strike[], position: number): Strike | undefined {
  return strikes[countPassed(strikes, position) - 1];
}

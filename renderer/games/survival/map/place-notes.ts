import { formatChance } from '../../../../core/shared/numbers.ts';
import { chanceToClear } from '../../../../core/games/survival/analysis/clear-chance.ts';
import { isClosed, type RunState } from '../../../../core/games/survival/state.ts';
import { LAIRS, isLair, type PlaceId } from '../../../../core/games/survival/tables.ts';

export interface PlaceNote {
  readonly text: string;
  /** Clearing it cannot fail. */
  readonly sure: boolean;
}

/** The line under a place's name on the map. */
export function noteOn(state: RunState, place: PlaceId): PlaceNote {
  if (!isLair(place)) {
    return { text: place === 'safe-house' ? 'Rest to full health' : 'Takes no day', sure: false };
  }
  const { monster, prize } = LAIRS[place];
  if (prize && isClosed(state, place)) return { text: `Closed · ${prize} won`, sure: false };
  const { overall } = chanceToClear(state, place);
  return {
    text: `${monster}s · ${formatChance(overall)} to clear`,
    sure: overall.certain && overall.value === 1,
  };
}

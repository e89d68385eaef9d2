import dust from 'game-icon:dust-cloud';
import hearts from 'game-icon:hearts';
import coins from 'game-icon:two-coins';
import { formatCount } from '../../../../core/shared/numbers.ts';
import {
  GEAR,
  LAIRS,
  PLACE_NAMES,
  type CharacterId,
} from '../../../../core/games/survival/tables.ts';
import type { SoundName } from '../../../ui/sound/effects.ts';
import { CHARACTER_ART, GEAR_FIGURES, MONSTER_ART, PLACE_ART, PRIZE_FIGURES } from '../art.ts';
import { dropName } from '../words.ts';
import type { Cue } from './timeline.ts';

/** Something worth a card in the middle of the stage. */
export interface Moment {
  readonly figure: string;
  readonly title: string;
  readonly detail: string;
  readonly look: 'coin' | 'gain' | 'dull' | 'prize';
  readonly sound: SoundName;
}

function gain(figure: string, title: string, detail: string, sound: SoundName): Moment {
  return { figure, title, detail, look: 'gain', sound };
}

function dull(figure: string, title: string, detail: string): Moment {
  return { figure, title, detail, look: 'dull', sound: 'unpick' };
}

export function momentOf(character: CharacterId, { event, state }: Cue): Moment | undefined {
  switch (event.kind) {
    case 'coin': {
      const { figure } = event.playerFirst ? CHARACTER_ART[character] : MONSTER_ART[event.lair];
      const title = event.playerFirst ? 'You go first' : `${LAIRS[event.lair].monster} first`;
      return { figure, title, detail: 'The coin has fallen', look: 'coin', sound: 'coin' };
    }
    case 'killed':
      if (event.coins === 0) return undefined;
      return gain(coins, `+${formatCount(event.coins, 'coin')}`, `You have ${state.money}`, 'coin');
    case 'dropped': {
      const { drop, taken } = event;
      const name = dropName(drop);
      if (drop.kind === 'nothing') return dull(dust, name, 'The snake dropped no loot');
      if (drop.kind === 'money') return gain(coins, `+${name}`, `You have ${state.money}`, 'loot');
      if (taken) return gain(GEAR_FIGURES[drop.gear], name, 'Better than yours: taken', 'loot');
      return dull(GEAR_FIGURES[drop.gear], name, 'No better than what you hold');
    }
    case 'cleared': {
      const { prize } = LAIRS[event.lair];
      if (prize === null) return undefined;
      const detail = `The ${PLACE_NAMES[event.lair]} is cleared`;
      return { ...gain(PRIZE_FIGURES[prize], `${prize} won`, detail, 'prize'), look: 'prize' };
    }
    case 'rested':
      return gain(hearts, `+${event.healed} health`, 'A day of rest', 'reveal');
    case 'bought': {
      const { name, price } = GEAR[event.gear];
      return gain(GEAR_FIGURES[event.gear], name, `Bought for ${price} coins`, 'coin');
    }
    case 'left':
      return dull(PLACE_ART[event.lair].figure, event.fled ? 'Fled' : 'Left', 'Back to the map');
    default:
      return undefined;
  }
}

/**
 * Which cue's card is up, or −1. A kill's card stays while the next monster steps up, so that loot
 * can be read at leisure; a strike or a new place takes any card down.
 */
export function momentIndex(character: CharacterId, passed: readonly Cue[]): number {
  return passed.findLastIndex((cue) => {
    const { event } = cue;
    const takesDown = event.kind === 'struck' || event.kind === 'entered-store';
    const arrives = event.kind === 'met' && event.visit.killed === 0;
    return takesDown || arrives || momentOf(character, cue) !== undefined;
  });
}

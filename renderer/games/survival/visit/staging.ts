import { opensChapter } from '../../../../core/games/survival/story.ts';
import { isLair, type CharacterId } from '../../../../core/games/survival/tables.ts';
import type { TraitId } from '../../../../core/games/survival/traits.ts';
import { worldOf } from '../../../../core/games/survival/world.ts';
import { itemAt } from '../../../../core/shared/lists.ts';
import type { Sides } from '../../../../core/shared/sides.ts';
import type { LogEntry } from '../../../fight/log-entry.ts';
import type { StageFighter, Strike, StrikeEffect } from '../../../fight/strikes.ts';
import { t } from '../../../ui/text.ts';
import { CHARACTER_ART, PLACE_ART, lairArt, type Art } from '../art.ts';
import { narrate } from '../narration.ts';
import { playerSum, monsterSum } from '../words.ts';
import type { Cue } from './timeline.ts';

/** The traits that are shown as a blow. The others get a card. */
const WOUNDS: readonly TraitId[] = ['thorns', 'burst', 'parting'];

/** A lair's monster, or else the place itself. */
function opponentArt({ state }: Cue): Art {
  return isLair(state.place) ? lairArt(state, state.place) : PLACE_ART[state.place];
}

export function fightersOf(character: CharacterId, encounter: readonly Cue[]): Sides<StageFighter> {
  const opening = itemAt(encounter, 0);
  const death = encounter.find(({ state }) => state.health === 0);
  const kill = encounter.find(({ state }) => state.visit?.monsterHealth === 0);
  return {
    a: { ...CHARACTER_ART[character], shape: 'circle', fellAt: death?.at },
    b: { ...opponentArt(opening), shape: 'square', enteredAt: opening.at, fellAt: kill?.at },
  };
}

export function strikesOf(character: CharacterId, encounter: readonly Cue[]): Strike[] {
  return encounter.flatMap(({ event, state, at }): Strike[] => {
    const { lairs } = worldOf(state);
    if (event.kind === 'struck') {
      const heavy = state.weapon === 'rifle';
      const effect: StrikeEffect = {
        trail: heavy || state.weapon === 'gun' ? 'bolt' : 'slash',
        color: CHARACTER_ART[character].color,
        sound: heavy ? 'heavy-blow' : 'blow',
        heavy,
      };
      const caption =
        event.damage === state.character.damage ? undefined : playerSum(state, lairs[event.lair]);
      return [{ at, side: 'a', label: `−${event.damage}`, caption, effect }];
    }
    if (event.kind !== 'hurt' && event.kind !== 'trait') return [];
    const { trail, color } = lairArt(state, event.lair);
    if (event.kind === 'trait') {
      if (!WOUNDS.includes(event.trait)) return [];
      const effect: StrikeEffect = { trail, color, sound: 'second-blow' };
      return [
        {
          at,
          side: 'b',
          label: `−${event.amount}`,
          caption: t(`winter.trait.${event.trait}`),
          effect,
        },
      ];
    }
    const effect: StrikeEffect = { trail, color, sound: event.damage > 0 ? 'blow' : 'blocked' };
    const label = event.damage > 0 ? `−${event.damage}` : '0';
    const caption = monsterSum(state, lairs[event.lair], [event.monsterDamage]);
    return [{ at, side: 'b', label, caption, effect }];
  });
}

export function logOf(character: CharacterId, cues: readonly Cue[]): LogEntry[] {
  return cues.map((cue) => {
    const { byMonster, ...line } = narrate(cue);
    const { color } = byMonster ? opponentArt(cue) : CHARACTER_ART[character];
    return {
      ...line,
      color,
      at: cue.at,
      time: opensChapter(cue.event) ? t('survival.visit.day', { day: cue.state.days }) : '',
    };
  });
}

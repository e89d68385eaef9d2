import { itemAt } from '../../../../core/shared/lists.ts';
import type { Sides } from '../../../../core/shared/sides.ts';
import { opensChapter } from '../../../../core/games/survival/story.ts';
import { isLair, type CharacterId, type LairId } from '../../../../core/games/survival/tables.ts';
import type { LogEntry } from '../../../fight/log-entry.ts';
import type { Trail } from '../../../fight/shapes.ts';
import type { StageFighter, Strike, StrikeEffect } from '../../../fight/strikes.ts';
import { CHARACTER_ART, MONSTER_ART, PLACE_ART, type Art } from '../art.ts';
import { narrate } from '../narration.ts';
import { monsterSum, playerSum } from '../words.ts';
import type { Cue } from './timeline.ts';

const MONSTER_TRAILS: Record<LairId, Trail> = {
  cave: 'rocks',
  forest: 'cross',
  river: 'slash',
  mine: 'vine',
};

/** A lair's monster, or else the place itself. */
function opponentArt({ state: { place } }: Cue): Art {
  return isLair(place) ? MONSTER_ART[place] : PLACE_ART[place];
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
    if (event.kind === 'struck') {
      const heavy = state.weapon === 'rifle';
      const effect: StrikeEffect = {
        trail: heavy || state.weapon === 'gun' ? 'bolt' : 'slash',
        color: CHARACTER_ART[character].color,
        sound: heavy ? 'heavy-blow' : 'blow',
        heavy,
      };
      const caption = state.weapon ? playerSum(state) : undefined;
      return [{ at, side: 'a', label: `−${event.damage}`, caption, effect }];
    }
    if (event.kind !== 'hurt') return [];
    const effect: StrikeEffect = {
      trail: MONSTER_TRAILS[event.lair],
      color: MONSTER_ART[event.lair].color,
      sound: event.damage > 0 ? 'blow' : 'blocked',
    };
    const label = event.damage > 0 ? `−${event.damage}` : '0';
    return [{ at, side: 'b', label, caption: monsterSum(state, [event.monsterDamage]), effect }];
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
      time: opensChapter(cue.event) ? `Day ${cue.state.days}` : '',
    };
  });
}

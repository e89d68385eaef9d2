import { sum } from '../../../../core/shared/lists.ts';
import { formatCount } from '../../../../core/shared/numbers.ts';
import type { RunEvent } from '../../../../core/games/survival/state.ts';
import type { Chapter, Story } from '../../../../core/games/survival/story.ts';
import { GEAR, LAIRS, PLACE_NAMES } from '../../../../core/games/survival/tables.ts';
import { dropName, formatGroup, formatPar } from '../words.ts';

function sentenceOf(event: RunEvent): string | undefined {
  switch (event.kind) {
    case 'rested':
      return event.healed > 0 ? `Rested, and healed ${event.healed}.` : 'Rested, unhurt.';
    case 'bought':
      return `Bought the ${GEAR[event.gear].name}.`;
    case 'dropped':
      return event.taken ? `Found ${dropName(event.drop)}.` : undefined;
    case 'cleared': {
      const { prize } = LAIRS[event.lair];
      return prize ? `Won the ${prize}.` : undefined;
    }
    case 'left':
      return event.fled ? 'Fled.' : 'Left.';
    case 'ended':
      return {
        won: undefined,
        died: 'Fell there.',
        'snowed-in': 'Snowed in.',
        abandoned: 'Gave up.',
      }[event.outcome];
    default:
      return undefined;
  }
}

/** "Killed 2 of 3 Bears and took 12 damage. Fled." */
export function tell({ events }: Chapter): string {
  const [opening] = events;
  const sentences = events.flatMap((event) => sentenceOf(event) ?? []);
  if (opening?.kind !== 'met') return sentences.join(' ');
  const { lair, group } = opening.visit;
  const kills = events.filter(({ kind }) => kind === 'killed').length;
  const damage = sum(events.map((event) => (event.kind === 'hurt' ? event.damage : 0)));
  const deed = kills === 0 ? 'Met' : `Killed${kills < group ? ` ${kills} of` : ''}`;
  const wounds = damage > 0 ? ` and took ${damage} damage` : '';
  return [`${deed} ${formatGroup(lair, group)}${wounds}.`, ...sentences].join(' ');
}

export function verdictOf({ outcome, days, last }: Story): string {
  if (outcome === 'won') return `Won in ${formatCount(days, 'day')}`;
  if (outcome === 'died') return `Fell in the ${PLACE_NAMES[last.place]} on day ${days}`;
  return `Abandoned after ${formatCount(days, 'day')}`;
}

export function againstPar(days: number, par: number): string {
  return `${formatPar(Math.abs(days - par))} ${days < par ? 'under' : 'over'} par`;
}

import type { RunState, RunEvent } from '../../../../core/games/survival/state.ts';
import type { Story, Chapter } from '../../../../core/games/survival/story.ts';
import { worldOf } from '../../../../core/games/survival/world.ts';
import { t } from '../../../ui/text.ts';
import { formatGroup, dropName, placeName, gearName, prizeName } from '../words.ts';

function sentenceOf(event: RunEvent, last: RunState): string | undefined {
  switch (event.kind) {
    case 'rested':
      return t('survival.story.rested', { health: event.healed });
    case 'bought':
      return t('survival.story.bought', { gear: gearName(event.gear) });
    case 'dropped':
      return event.taken ? t('survival.story.found', { drop: dropName(event.drop) }) : undefined;
    case 'cleared': {
      const { prize } = worldOf(last).lairs[event.lair];
      return prize ? t('survival.story.prize', { prize: prizeName(prize) }) : undefined;
    }
    case 'left':
      return t('survival.story.left', { fled: event.fled });
    case 'ended':
      return event.outcome === 'won' ? undefined : t(`survival.story.${event.outcome}`);
    default:
      return undefined;
  }
}

/** "Killed 2 of 3 Bears and took 12 damage. Fled." */
export function tell({ events, wounds: damage }: Chapter, last: RunState): string {
  const [opening] = events;
  const sentences = events.flatMap((event) => sentenceOf(event, last) ?? []);
  if (opening?.kind !== 'met') return sentences.join(' ');
  const { lair, group } = opening.visit;
  const kills = events.filter(({ kind }) => kind === 'killed').length;
  const coins = events.reduce(
    (total, event) =>
      total + (event.kind === 'trait' && event.trait === 'thief' ? event.amount : 0),
    0,
  );
  const deed = kills === 0 ? 'met' : kills < group ? 'killed-some' : 'killed';
  return [
    t(`survival.story.${deed}`, {
      kills,
      damage,
      group: formatGroup(worldOf(last).lairs[lair], group),
    }),
    ...(coins > 0 ? [t('survival.story.robbed', { coins })] : []),
    ...sentences,
  ].join(' ');
}

export function verdictOf({ outcome, days, last }: Story): string {
  return t(`survival.verdict.${outcome ?? 'abandoned'}`, { days, place: placeName(last.place) });
}

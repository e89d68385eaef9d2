import dust from 'game-icon:dust-cloud';
import hearts from 'game-icon:hearts';
import coins from 'game-icon:two-coins';
import { firstBlowChance } from '../../../../core/games/survival/blows.ts';
import type { CharacterId } from '../../../../core/games/survival/tables.ts';
import { worldOf } from '../../../../core/games/survival/world.ts';
import type { SoundName } from '../../../ui/sound/effects.ts';
import { t } from '../../../ui/text.ts';
import { CHARACTER_ART, PLACE_ART, MONSTER_ART, GEAR_FIGURES, PRIZE_FIGURES } from '../art.ts';
import { dropName, placeName, gearName, prizeName, monsterName } from '../words.ts';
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
  const { lairs, prices } = worldOf(state);
  const purse = t('survival.moment.purse', { money: state.money });
  switch (event.kind) {
    case 'coin': {
      const lair = lairs[event.lair];
      const { figure } = event.playerFirst ? CHARACTER_ART[character] : MONSTER_ART[lair.monster];
      const title = event.playerFirst
        ? t('survival.moment.you-first')
        : t('survival.moment.it-first', { monster: monsterName(lair) });
      if (lair.trait && firstBlowChance(lair) !== 50) {
        return gain(figure, title, t(`winter.trait.${lair.trait.id}`), 'pick');
      }
      return { figure, title, detail: t('survival.moment.coin'), look: 'coin', sound: 'coin' };
    }
    case 'trait': {
      const { trait, amount } = event;
      const name = t(`winter.trait.${trait}`);
      if (trait === 'thief') return dull(coins, t('winter.effect.thief.card', { amount }), name);
      if (trait === 'drain') return dull(hearts, t('winter.effect.drain.card', { amount }), name);
      if (trait !== 'feast') return undefined;
      return gain(hearts, t('survival.moment.healed', { health: amount }), name, 'loot');
    }
    case 'killed':
      if (event.coins === 0) return undefined;
      return gain(coins, t('survival.moment.coins', { coins: event.coins }), purse, 'coin');
    case 'dropped': {
      const { drop, taken } = event;
      const name = dropName(drop);
      if (drop.kind === 'nothing') return dull(dust, name, t('survival.moment.no-loot'));
      if (drop.kind === 'money') {
        return gain(coins, t('survival.moment.coins', { coins: drop.coins }), purse, 'loot');
      }
      if (taken) return gain(GEAR_FIGURES[drop.gear], name, t('survival.moment.taken'), 'loot');
      return dull(GEAR_FIGURES[drop.gear], name, t('survival.moment.no-better'));
    }
    case 'cleared': {
      const { prize } = lairs[event.lair];
      if (prize === null) return undefined;
      const title = t('survival.moment.prize', { prize: prizeName(prize) });
      const detail = t('survival.visit.cleared', { place: placeName(event.lair) });
      return { ...gain(PRIZE_FIGURES[prize], title, detail, 'prize'), look: 'prize' };
    }
    case 'rested':
      return gain(
        hearts,
        t('survival.moment.healed', { health: event.healed }),
        t('survival.moment.rest'),
        'reveal',
      );
    case 'bought': {
      const detail = t('survival.moment.bought', { coins: prices[event.gear] ?? 0 });
      return gain(GEAR_FIGURES[event.gear], gearName(event.gear), detail, 'coin');
    }
    case 'left':
      return dull(
        PLACE_ART[event.lair].figure,
        t('survival.moment.left', { fled: event.fled }),
        t('survival.to-map'),
      );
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

import { firstBlowChance } from '../../../core/games/survival/blows.ts';
import type { Beat } from '../../../core/games/survival/state.ts';
import type { Lair } from '../../../core/games/survival/tables.ts';
import { worldOf } from '../../../core/games/survival/world.ts';
import type { Span } from '../../../core/text/message.ts';
import { plain, t, tagged } from '../../ui/text.ts';
import {
  formatGroup,
  dropName,
  playerSum,
  monsterSum,
  placeName,
  gearName,
  prizeName,
  monsterName,
} from './words.ts';

/** One beat in words: "Bear · hits 7 − 3 armor = 4 · 13 left". */
interface Line {
  readonly byMonster: boolean;
  readonly actor: string;
  readonly text: readonly Span[];
  readonly note: string | undefined;
}

function you(text: readonly Span[], note?: string): Line {
  return { byMonster: false, actor: t('survival.log.you'), text, note };
}

function monster(lair: Lair, text: readonly Span[], note?: string): Line {
  return { byMonster: true, actor: monsterName(lair), text, note };
}

export function narrate({ event, state }: Beat): Line {
  const { lairs } = worldOf(state);
  const healthLeft = t('survival.log.left', { health: state.health });
  const monsterLeft = t('survival.log.left', { health: state.visit?.monsterHealth ?? 0 });
  switch (event.kind) {
    case 'rested':
      return you(tagged('survival.log.rested', { health: event.healed }));
    case 'entered-store':
      return you(tagged('survival.log.store'));
    case 'bought':
      return you(
        tagged('survival.log.bought', { gear: gearName(event.gear) }),
        t('survival.log.purse', { coins: state.money }),
      );
    case 'met': {
      const { group, killed, monsterDamage } = event.visit;
      const lair = lairs[event.visit.lair];
      const note = t('survival.log.damage', { damage: monsterDamage });
      return killed === 0
        ? you(tagged('survival.log.meet', { group: formatGroup(lair, group) }), note)
        : monster(lair, tagged('survival.log.appears', { index: killed + 1, group }), note);
    }
    case 'coin': {
      const tossed = firstBlowChance(lairs[event.lair]) === 50;
      return event.playerFirst
        ? you(tagged('survival.log.you-first', { tossed }))
        : monster(lairs[event.lair], tagged('survival.log.it-first', { tossed }));
    }
    case 'struck': {
      const { damage } = event;
      const text =
        damage === state.character.damage
          ? tagged('survival.log.hit', { damage })
          : tagged('survival.log.hit.sum', { sum: playerSum(state, lairs[event.lair]), damage });
      return you(text, monsterLeft);
    }
    case 'hurt': {
      const lair = lairs[event.lair];
      const sum = monsterSum(state, lair, [event.monsterDamage]);
      return monster(lair, tagged('survival.log.hits', { sum, damage: event.damage }), healthLeft);
    }
    case 'trait': {
      const { trait, amount } = event;
      const note = trait === 'drain' ? monsterLeft : healthLeft;
      const text = tagged(`winter.effect.${trait}`, { amount });
      return monster(lairs[event.lair], text, trait === 'thief' ? undefined : note);
    }
    case 'killed': {
      const { coins } = event;
      const note = coins > 0 ? t('survival.moment.coins', { coins }) : undefined;
      return monster(lairs[event.lair], tagged('survival.log.dies'), note);
    }
    case 'dropped':
      return you(
        tagged('survival.log.find', { drop: dropName(event.drop) }),
        event.drop.kind === 'gear' && !event.taken ? t('survival.log.no-better') : undefined,
      );
    case 'cleared': {
      const { prize } = lairs[event.lair];
      return you(
        prize
          ? tagged('survival.log.prize', { prize: prizeName(prize) })
          : tagged('survival.log.mine'),
      );
    }
    case 'left':
      return you(tagged('survival.log.away', { fled: event.fled, place: placeName(event.lair) }));
    case 'ended':
      return you(tagged(`survival.log.${event.outcome}`));
  }
}

/** What a screen reader hears of one action. Of many blows, only the last two. */
export function speak(beats: readonly Beat[]): string {
  const blows = beats.filter(({ event }) => event.kind === 'struck' || event.kind === 'hurt');
  const skipped = blows.slice(0, -2);
  return beats
    .filter((beat) => !skipped.includes(beat))
    .map(narrate)
    .map(({ actor, text, note }) =>
      note
        ? t('survival.log.spoken.noted', { actor, deed: plain(text), note })
        : t('survival.log.spoken', { actor, deed: plain(text) }),
    )
    .join(' ');
}

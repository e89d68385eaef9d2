import { formatCount } from '../../../core/shared/numbers.ts';
import type { Beat, Outcome } from '../../../core/games/survival/state.ts';
import { GEAR, LAIRS, PLACE_NAMES } from '../../../core/games/survival/tables.ts';
import { dropName, formatGroup, monsterSum, playerSum } from './words.ts';

/** One beat in words: "Bear · hits 7 − 3 armor = · 4 · 13 left". */
export interface Line {
  readonly byMonster: boolean;
  readonly actor: string;
  readonly text: string;
  readonly amount?: string;
  readonly note?: string;
}

const ENDINGS: Record<Outcome, string> = {
  won: 'bring every prize home',
  died: 'fall',
  'snowed-in': 'are snowed in',
  abandoned: 'give up the run',
};

function you(text: string, rest: Partial<Line> = {}): Line {
  return { byMonster: false, actor: 'You', text, ...rest };
}

function monster(actor: string, text: string, rest: Partial<Line> = {}): Line {
  return { byMonster: true, actor, text, ...rest };
}

export function narrate({ event, state }: Beat): Line {
  switch (event.kind) {
    case 'rested':
      return you('rest and heal', { amount: `${event.healed}` });
    case 'entered-store':
      return you('enter the Tool Store');
    case 'bought':
      return you('buy the', { amount: GEAR[event.gear].name, note: `${state.money} coins left` });
    case 'met': {
      const { lair, group, killed, monsterDamage } = event.visit;
      const note = `damage ${monsterDamage}`;
      if (killed === 0) return you('meet', { amount: formatGroup(lair, group), note });
      return monster(LAIRS[lair].monster, `${killed + 1} of ${group} appears`, { note });
    }
    case 'coin':
      return event.playerFirst
        ? you('win the coin')
        : monster(LAIRS[event.lair].monster, 'wins the coin');
    case 'struck':
      return you(state.weapon ? `hit ${playerSum(state)} =` : 'hit for', {
        amount: `${event.damage}`,
        note: `${state.visit?.monsterHealth ?? 0} left`,
      });
    case 'hurt':
      return monster(
        LAIRS[event.lair].monster,
        `hits ${monsterSum(state, [event.monsterDamage])} =`,
        {
          amount: `${event.damage}`,
          note: `${state.health} left`,
        },
      );
    case 'trait':
      return monster(LAIRS[event.lair].monster, event.trait);
    case 'killed':
      return monster(LAIRS[event.lair].monster, 'dies', {
        note: event.coins > 0 ? `+${formatCount(event.coins, 'coin')}` : undefined,
      });
    case 'dropped':
      return you('find', {
        amount: dropName(event.drop),
        note: event.drop.kind === 'gear' && !event.taken ? 'no better' : undefined,
      });
    case 'cleared': {
      const { prize } = LAIRS[event.lair];
      return prize ? you('win the', { amount: prize }) : you('clear the Mine for today');
    }
    case 'left':
      return you(`${event.fled ? 'flee' : 'leave'} the ${PLACE_NAMES[event.lair]}`);
    case 'ended':
      return you(ENDINGS[event.outcome]);
  }
}

/** What a screen reader hears of one action. Of many blows, only the last two. */
export function speak(beats: readonly Beat[]): string {
  const blows = beats.filter(({ event }) => event.kind === 'struck' || event.kind === 'hurt');
  const skipped = blows.slice(0, -2);
  return beats
    .filter((beat) => !skipped.includes(beat))
    .map(narrate)
    .map(({ actor, text, amount, note }) => {
      return `${[actor, text, amount].join(' ').trim()}${note ? `, ${note}` : ''}.`;
    })
    .join(' ');
}

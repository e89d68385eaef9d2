import { formatHealth, formatNumber } from '../shared/numbers.ts';
import { SIDES, type Sides } from '../shared/sides.ts';
import { SLOTS } from './hero.ts';
import type { Fighter, Match, Winner } from './match.ts';

/** "Ti win" or "Draw" */
export function formatWinner(players: Sides<string>, winner: Winner): string {
  return winner === 'draw' ? 'Draw' : `${players[winner]} win`;
}

function formatFighter({ hero, stats, healthLeft }: Fighter): string {
  const foughtWith = [stats.attack, stats.defense, stats.speed].map(formatNumber);
  return [hero.name, hero.element, formatHealth(healthLeft), ...foughtWith].join(';');
}

/** The result as text: the winner, the players, then a line for each pair. No final line end. */
export function formatResult(players: Sides<string>, { winner, fighters }: Match): string {
  return [
    formatWinner(players, winner),
    SIDES.map((side) => `Team ${players[side]}`).join(' - '),
    ...SLOTS.map((slot) => SIDES.map((side) => formatFighter(fighters[side][slot])).join(' - ')),
  ].join('\n');
}

/** Why the match went as it did, such as "2 survivors to 1, after 745.95 ticks." */
export function explainResult({ survivors: { a, b }, timedOut, ticks }: Match): string {
  const most = Math.max(a, b);
  const noun = most === 1 ? 'survivor' : 'survivors';
  const level = most === 0 ? 'No survivors' : `${most} ${noun} each`;
  const count = a === b ? level : `${most} ${noun} to ${Math.min(a, b)}`;
  const end = timedOut ? 'at the time limit of' : 'after';
  return `${count}, ${end} ${formatNumber(ticks)} ticks.`;
}

import type { Element } from '../../core/battle/elements.ts';
import type { Match, Pair } from '../../core/battle/match.ts';
import { formatHealth, formatNumber } from '../../core/shared/numbers.ts';
import { otherSide, type Sides } from '../../core/shared/sides.ts';
import type { LogEntry } from '../fight/log-entry.ts';
import type { Act, TimedBlow, Timeline } from './timeline.ts';

export function elementColor(element: Element): string {
  return `var(--${element.toLowerCase()})`;
}

/** Always two decimals, so that a running clock and a column keep their width. */
export function formatTick(tick: number): string {
  return Number(formatNumber(tick)).toFixed(2);
}

/** "Sniper fell at 292.6" */
export function pairOutcome({ setup }: Match, { slot, fallen, closed }: Pair): string {
  const [first, second] = fallen;
  if (first === undefined) return `Time ran out at ${formatNumber(closed)}`;
  return `${second ? 'Both' : setup.teams[first][slot].name} fell at ${formatNumber(closed)}`;
}

/** For a screen reader, which hears this in place of the blows. */
export function pairReport(players: Sides<string>, match: Match, pair: Pair): string {
  const outcome = `Pair ${pair.slot + 1}: ${pairOutcome(match, pair)}.`;
  const [loser, other] = pair.fallen;
  if (loser === undefined || other !== undefined) return outcome;
  const side = otherSide(loser);
  const { hero, healthLeft } = match.fighters[side][pair.slot];
  return `${outcome} ${players[side]}’s ${hero.name} survives with ${formatHealth(healthLeft)} health.`;
}

function blowEntry({ setup }: Match, blow: TimedBlow): LogEntry {
  const { name, element } = setup.teams[blow.side][blow.slot];
  return {
    at: blow.at,
    time: formatTick(blow.tick),
    actor: name,
    color: elementColor(element),
    text: 'hits for',
    amount: formatNumber(blow.damage),
    note: `${formatHealth(blow.healthLeft)} left`,
  };
}

function closingEntries({ setup }: Match, { pair, closesAt }: Act): LogEntry[] {
  const when = { at: closesAt, time: formatTick(pair.closed) };
  if (pair.fallen.length === 0) {
    return [{ ...when, actor: 'Time', color: 'var(--gold)', text: 'runs out' }];
  }
  return pair.fallen.map((side) => {
    const { name, element } = setup.teams[side][pair.slot];
    return { ...when, actor: name, color: elementColor(element), text: 'falls' };
  });
}

export function logEntries(match: Match, { acts, blows }: Timeline): LogEntry[] {
  return acts.flatMap((act) => [
    ...blows.filter(({ slot }) => slot === act.pair.slot).map((blow) => blowEntry(match, blow)),
    ...closingEntries(match, act),
  ]);
}

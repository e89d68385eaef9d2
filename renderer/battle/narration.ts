import type { Element } from '../../core/battle/elements.ts';
import type { Match, Pair } from '../../core/battle/match.ts';
import type { Post } from '../../core/battle/powers.ts';
import { roundToHundredths } from '../../core/shared/numbers.ts';
import { otherSide, type Sides } from '../../core/shared/sides.ts';
import type { LogEntry } from '../fight/log-entry.ts';
import { formatNumber, formatHealth, formatFixed } from '../ui/format.ts';
import { t, tagged } from '../ui/text.ts';
import { formatAmount, type PowerLooks } from './powers.ts';
import type { Act, BattleScript, TimedBlow, TimedEvent } from './script.ts';

export function elementColor(element: Element): string {
  return `var(--${element.toLowerCase()})`;
}

/** Always two decimals, so that a running clock and a column keep their width. */
export function formatTick(tick: number): string {
  return formatFixed(roundToHundredths(tick), 2);
}

/** With its player's name, where the other side has a hero of that name too. */
function fighterName(players: Sides<string>, { setup }: Match, { side, slot }: Post): string {
  const hero = setup.teams[side][slot].name;
  const onBothSides = setup.teams[otherSide(side)].some(({ name }) => name === hero);
  return onBothSides ? t('battle.whose-hero', { player: players[side], hero }) : hero;
}

/** "Sniper fell at 292.6" */
export function pairOutcome(players: Sides<string>, match: Match, pair: Pair): string {
  const [side, other] = pair.fallen;
  const tick = formatNumber(pair.closed);
  if (side === undefined) return t('battle.outcome.time', { tick });
  if (other !== undefined) return t('battle.outcome.both', { tick });
  const hero = fighterName(players, match, { side, slot: pair.slot });
  return t('battle.outcome.one', { hero, tick });
}

/** For a screen reader, which hears this in place of the blows. */
export function pairReport(players: Sides<string>, match: Match, pair: Pair): string {
  const outcome = pairOutcome(players, match, pair);
  const report = t('battle.report.pair', { number: pair.slot + 1, outcome });
  const [loser, other] = pair.fallen;
  if (loser === undefined || other !== undefined) return report;
  const side = otherSide(loser);
  const { hero, healthLeft } = match.fighters[side][pair.slot];
  const survivor = { player: players[side], hero: hero.name, health: formatHealth(healthLeft) };
  return `${report} ${t('battle.report.survivor', survivor)}`;
}

/** Why the match went as it did: "2 survivors to 1, after 745.95 ticks." */
export function explainEnd({ survivors: { a, b }, timedOut, ticks }: Match): string {
  const end = { most: Math.max(a, b), timedOut, ticks: formatNumber(ticks) };
  return a === b
    ? t('battle.end.level', end)
    : t('battle.end.ahead', { ...end, fewest: Math.min(a, b) });
}

export function logEntries(
  players: Sides<string>,
  match: Match,
  { acts, blows, events }: BattleScript,
  lookOf: PowerLooks,
): LogEntry[] {
  const byHero = (post: Post): Pick<LogEntry, 'actor' | 'color'> => ({
    actor: fighterName(players, match, post),
    color: elementColor(match.setup.teams[post.side][post.slot].element),
  });

  const blowEntry = (blow: TimedBlow): LogEntry => ({
    at: blow.at,
    time: formatTick(blow.tick),
    ...byHero(blow),
    text: tagged('battle.log.hits', { damage: formatNumber(blow.damage) }),
    note: t('battle.log.left', { health: formatHealth(blow.healthLeft) }),
  });

  const eventEntry = (event: TimedEvent): LogEntry => {
    const { name: actor, color } = lookOf(event.source, event.owner);
    const text = tagged(`battle.log.${event.kind}`, { amount: formatAmount(event) });
    const note = fighterName(players, match, event.target);
    return { at: event.at, time: formatTick(event.tick), actor, color, text, note };
  };

  const closingEntries = ({ pair, closesAt }: Act): LogEntry[] => {
    const when = { at: closesAt, time: formatTick(pair.closed) };
    if (pair.fallen.length === 0) {
      return [
        {
          ...when,
          actor: t('battle.log.time'),
          color: 'var(--gold)',
          text: t('battle.log.runs-out'),
        },
      ];
    }
    const text = t('battle.log.falls');
    return pair.fallen.map((side) => ({ ...when, ...byHero({ side, slot: pair.slot }), text }));
  };

  // The sort is stable: at one instant come the blows, then what the powers did, then the falls.
  return [...blows.map(blowEntry), ...events.map(eventEntry), ...acts.flatMap(closingEntries)].sort(
    (one, other) => one.at - other.at,
  );
}

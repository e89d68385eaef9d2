import { ELEMENTS } from '../arena/elements.ts';
import { remembering } from '../shared/remembering.ts';
import type { ListedMatch } from './ledger.ts';
import { parseLogClock, parseOffset, sinceMidnight } from './log-time.ts';
import { ALL_THREE_ALIVE, readName } from './summary.ts';

const NAME = String.raw`([^\\<>|;]+)`;
const HERO = String.raw`${NAME};[^\\<>|]*`;
const SIDE = String.raw`<${NAME}><${HERO}\|${HERO}\|${HERO}>`;
// Its group is empty, and takes part only where all three live.
const LEFT = String.raw`(?:${ALL_THREE_ALIVE}()|[\d.]+\|[\d.]+\|[\d.]+)`;
const USUAL_LINE = new RegExp(
  String.raw`^<\d\d/\d\d/\d\d/(\d\d/\d\d/\d{4})>${SIDE}${SIDE}<[^\\<>;]*;winner=([012])` +
    String.raw`;environment=(\w+);limit=\d+;left=${LEFT}\|${LEFT};offset=([+-]\d\d:\d\d);rules=\d+` +
    String.raw`(?:;(?:npc|level|roster|first)=\w+)*(;draft=[^\\<>;]*)?>$`,
);
const GROUP = {
  day: 1,
  a: 2,
  b: 6,
  winner: 10,
  environment: 11,
  aliveA: 12,
  aliveB: 13,
  offset: 14,
  draft: 15,
};
const ZERO = '0'.charCodeAt(0);

function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) - ZERO) * 10 + text.charCodeAt(at + 1) - ZERO;
}

/**
 * The quick way through a long log: one pattern for a line as the game writes it, with no escapes.
 * The reader gives undefined for any other line, and a property test holds it equal to the full one.
 */
export function createUsualLineReader(): (text: string, id: number) => ListedMatch | undefined {
  const dayOf = remembering((day) => parseLogClock(`0/0/0/${day}`));
  const offsetOf = remembering(parseOffset);
  const environmentOf = remembering((text) => ELEMENTS.find((element) => element === text));
  const nameOf = remembering((text) => {
    const name = readName(text);
    // A copy: a slice would keep its whole line in memory, and is slow to compare.
    return name.ok ? Array.from(name.value).join('') : undefined;
  });

  function teamAt(groups: RegExpExecArray, player: number): string[] | undefined {
    const first = nameOf(groups[player + 1] ?? '');
    const second = nameOf(groups[player + 2] ?? '');
    const third = nameOf(groups[player + 3] ?? '');
    return first && second && third ? [first, second, third] : undefined;
  }

  return (text, id) => {
    const groups = USUAL_LINE.exec(text);
    if (!groups) return undefined;
    const day = dayOf(groups[GROUP.day] ?? '');
    const time = sinceMidnight(twoDigits(text, 1), twoDigits(text, 4), twoDigits(text, 7));
    const offset = offsetOf(groups[GROUP.offset] ?? '');
    if (day === undefined || time === undefined || offset === undefined) return undefined;
    const a = nameOf(groups[GROUP.a] ?? '');
    const b = nameOf(groups[GROUP.b] ?? '');
    const teamA = teamAt(groups, GROUP.a);
    const teamB = teamAt(groups, GROUP.b);
    if (!a || !b || !teamA || !teamB) return undefined;
    const code = groups[GROUP.winner];
    const winner = code === '0' ? 'draw' : code === '1' ? 'a' : 'b';
    return {
      id,
      piece: 0,
      clockMs: day + time,
      offset,
      players: { a, b },
      heroes: { a: teamA, b: teamB },
      winner,
      environment: environmentOf(groups[GROUP.environment] ?? ''),
      drafted: groups[GROUP.draft] !== undefined,
      flawless: winner !== 'draw' && groups[winner === 'a' ? GROUP.aliveA : GROUP.aliveB] === '',
    };
  };
}

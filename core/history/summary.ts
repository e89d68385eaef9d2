import { ELEMENTS, type Element } from '../battle/elements.ts';
import type { Winner } from '../battle/match.ts';
import { claimOn, PLAYER_ID } from '../players/identity.ts';
import { parseName, sameName } from '../shared/names.ts';
import { remembering } from '../shared/remembering.ts';
import { fail, ok, type Result } from '../shared/result.ts';
import { SIDES, type Side, type Sides } from '../shared/sides.ts';
import { parseLogClock, parseOffset, type LogTime } from './log-time.ts';
import {
  findUnescaped,
  readFields,
  resultKeys,
  splitUnescaped,
  unescapeName,
  type Fields,
} from './syntax.ts';

export type PlayerIds = Sides<string | undefined>;

/** What lists and statistics need of a match. Every readable line has one, a bare line too. */
export interface MatchSummary extends LogTime {
  readonly players: Sides<string>;
  readonly playerIds?: PlayerIds;
  /** Names, in fighting order. */
  readonly heroes: Sides<readonly string[]>;
  readonly winner: Winner;
  readonly environment: Element | undefined;
  readonly drafted: boolean;
  /** True where the winner lost no hero. */
  readonly flawless: boolean;
}

type SummaryReader = (text: string) => Result<MatchSummary>;

export const WINNER_CODES: Readonly<Record<Winner, string>> = { a: '1', b: '2', draw: '0' };
export const WINNERS_BY_CODE = ['draw', 'a', 'b'] as const;

const ALIVE = String.raw`[0.]*[1-9][\d.]*`;
const ALL_THREE_ALIVE = String.raw`${ALIVE}\|${ALIVE}\|${ALIVE}`;
const ALL_ALIVE = {
  a: new RegExp(String.raw`^${ALL_THREE_ALIVE}\|`),
  b: new RegExp(String.raw`\|${ALL_THREE_ALIVE}$`),
};

export function readName(text: string): Result<string> {
  return parseName(unescapeName(text));
}

/** The `ids` key. An id that cannot be read is left out, and the name then says who played. */
export function readPlayerIds(text: string): PlayerIds {
  const [a, b] = text.split('|').map((id) => (PLAYER_ID.test(id.trim()) ? id.trim() : undefined));
  return { a, b };
}

/** A full line has bars between heroes, each with its stats; a bare line has commas between names. */
function heroNameTexts(team: string): string[] {
  const heroes = splitUnescaped(team, '|');
  if (heroes.length > 1) return heroes.map((hero) => hero.slice(0, findUnescaped(hero, ';')));
  return splitUnescaped(team, team.includes(',') ? ',' : ';');
}

function readHeroNames(team: string, nameOf: typeof readName): Result<string[]> {
  const names: string[] = [];
  for (const text of heroNameTexts(team)) {
    const name = nameOf(text);
    if (!name.ok) return fail('log-hero', { cause: name.error });
    names.push(name.value);
  }
  return ok(names);
}

function winnerByCode(code: string): Result<Winner> {
  const winner = WINNERS_BY_CODE.find((one) => WINNER_CODES[one] === code);
  return winner ? ok(winner) : fail('log-winner');
}

function winnerByVerdict(result: string, players: Sides<string>): Result<Winner> {
  const verdict = unescapeName(result.slice(0, findUnescaped(result, ';'))).trim();
  if (verdict.toLowerCase() === 'draw') return ok('draw');
  const name = /^(.*)\swins?$/i.exec(verdict)?.[1]?.trim().normalize('NFC') ?? '';
  const sidesWhere = (isNamed: (player: string) => boolean): Side[] | undefined => {
    const sides = SIDES.filter((one) => isNamed(players[one]));
    return sides.length > 0 ? sides : undefined;
  };
  const [side, also] =
    sidesWhere((player) => player === name) ??
    sidesWhere((player) => claimOn(player) === claimOn(name)) ??
    sidesWhere((player) => sameName(player, name)) ??
    [];
  if (also) return fail('log-winner.both');
  return side ? ok(side) : fail('log-winner.verdict');
}

/** A reader remembers the names that it has met, which makes a long log quick and small. */
export function createSummaryReader(): SummaryReader {
  const nameOf = remembering(readName);
  const idsOf = remembering(readPlayerIds);

  function summarize(fields: Fields): Result<MatchSummary> {
    const clockMs = parseLogClock(fields.time);
    if (clockMs === undefined) {
      return fail('log-time');
    }
    const key = resultKeys(fields.result);
    const zone = key('offset');
    const offset = zone === undefined ? undefined : parseOffset(zone);
    if (zone !== undefined && offset === undefined) {
      return fail('log-offset');
    }
    const nameA = nameOf(fields.players.a);
    if (!nameA.ok) return fail('log-player', { number: 1, cause: nameA.error });
    const nameB = nameOf(fields.players.b);
    if (!nameB.ok) return fail('log-player', { number: 2, cause: nameB.error });
    const teamA = readHeroNames(fields.teams.a, nameOf);
    if (!teamA.ok) return teamA;
    const teamB = readHeroNames(fields.teams.b, nameOf);
    if (!teamB.ok) return teamB;
    const players = { a: nameA.value, b: nameB.value };
    const code = key('winner');
    const winner =
      code === undefined ? winnerByVerdict(fields.result, players) : winnerByCode(code);
    if (!winner.ok) return winner;
    const environment = key('environment');
    const ids = key('ids');
    return ok({
      clockMs,
      offset,
      players,
      ...(ids !== undefined && { playerIds: idsOf(ids) }),
      heroes: { a: teamA.value, b: teamB.value },
      winner: winner.value,
      environment: ELEMENTS.find((element) => element === environment),
      drafted: key('draft') !== undefined,
      flawless: winner.value !== 'draw' && ALL_ALIVE[winner.value].test(key('left') ?? ''),
    });
  }

  return (text) => {
    const fields = readFields(text);
    return fields.ok ? summarize(fields.value) : fields;
  };
}

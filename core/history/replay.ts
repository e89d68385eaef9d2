import { DRAFT_STEPS } from '../games/arena/draft.ts';
import { ELEMENTS, type Element } from '../battle/elements.ts';
import {
  byStat,
  STAT_LIMITS,
  STATS,
  TEAM_SIZE,
  trioOf,
  type Hero,
  type Team,
} from '../battle/hero.ts';
import {
  LONGEST_LIMIT,
  playMatch,
  RULES_VERSION,
  type Match,
  type MatchSetup,
} from '../battle/match.ts';
import { NPC_LEVELS } from '../games/arena/players.ts';
import type { MatchRecord } from '../games/arena/record.ts';
import { formatExact } from '../shared/numbers.ts';
import { fail, ok, type Result } from '../shared/result.ts';
import { SIDES, type Side } from '../shared/sides.ts';
import { toMoment } from './log-time.ts';
import { readName, WINNER_CODES, type MatchSummary } from './summary.ts';
import { resultKeys, splitUnescaped, type Fields } from './syntax.ts';

type KeyReader = ReturnType<typeof resultKeys>;

const PLAIN_STAT = /^\d+(?:\.\d{1,2}0*)?$/;
/** A hash becomes part of a file's name. */
const ROSTER_HASH = /^[\w-]{1,128}$/;

/** The `left` key: all six heroes' health at the end. */
export function formatLeft({ fighters }: Match): string {
  return [...fighters.a, ...fighters.b].map(({ healthLeft }) => formatExact(healthLeft)).join('|');
}

function readElement(text = ''): Element | undefined {
  return ELEMENTS.find((element) => element.toLowerCase() === text.toLowerCase());
}

function readSide(code: string | undefined): Side | undefined {
  return SIDES.find((side) => WINNER_CODES[side] === code);
}

function readHero(text: string): Hero | undefined {
  const [nameText = '', elementText, ...figures] = splitUnescaped(text, ';');
  const name = readName(nameText);
  const element = readElement(elementText);
  const plain = figures.length === STATS.length && figures.every((one) => PLAIN_STAT.test(one));
  if (!name.ok || !element || !plain) return undefined;
  const stats = byStat((stat) => Number(figures[STATS.indexOf(stat)]));
  const allowed = STATS.every(
    (stat) => stats[stat] >= STAT_LIMITS[stat].min && stats[stat] <= STAT_LIMITS[stat].max,
  );
  return allowed ? { name: name.value, element, ...stats } : undefined;
}

function readTeam(text: string): Team | undefined {
  const texts = splitUnescaped(text, '|');
  const heroes = texts.flatMap((hero) => readHero(hero) ?? []);
  const whole = texts.length === TEAM_SIZE && heroes.length === TEAM_SIZE;
  return whole ? trioOf(heroes) : undefined;
}

function readSetup({ teams }: Fields, key: KeyReader): Result<MatchSetup> {
  const [a, b] = SIDES.map((side) => readTeam(teams[side]));
  if (!a || !b) return fail('replay-heroes');
  const environment = readElement(key('environment'));
  if (!environment) return fail('replay-environment');
  const limit = Number(key('limit'));
  if (!Number.isInteger(limit) || limit < 1 || limit > LONGEST_LIMIT) {
    return fail('replay-limit');
  }
  return ok({ teams: { a, b }, environment, limit });
}

function contradicts(match: Match, { winner }: MatchSummary, left: string | undefined): boolean {
  if (match.winner !== winner) return true;
  if (left === undefined) return false;
  const written = splitUnescaped(left, '|').map((health) => formatExact(Number(health)));
  return written.join('|') !== formatLeft(match);
}

/** The keys that a replay can do without. One that cannot be read is left out. */
function readExtras(key: KeyReader): Pick<MatchRecord, 'npc' | 'rosterHash' | 'draft'> {
  const side = readSide(key('npc'));
  const level = NPC_LEVELS.find((one) => one === (key('level') ?? 'random'));
  const rosterHash = key('roster') ?? '';
  const first = readSide(key('first'));
  const steps = splitUnescaped(key('draft') ?? '', '|')
    .map(readName)
    .flatMap((name) => (name.ok ? [name.value] : []));
  return {
    ...(side && level && { npc: { side, level } }),
    ...(ROSTER_HASH.test(rosterHash) && { rosterHash }),
    ...(first && steps.length === DRAFT_STEPS.length && { draft: { first, steps } }),
  };
}

/** The match to replay, which is played once to check it against the line, or why there is none. */
export function readReplay(fields: Fields, summary: MatchSummary): Result<MatchRecord> {
  const key = resultKeys(fields.result);
  const rules = key('rules');
  if (rules === undefined && !fields.teams.a.includes('|')) {
    return fail('replay-bare');
  }
  if (rules !== String(RULES_VERSION)) {
    return fail('replay-rules');
  }
  const setup = readSetup(fields, key);
  if (!setup.ok) return setup;
  if (contradicts(playMatch(setup.value), summary, key('left'))) {
    return fail('replay-contradicted');
  }
  const { players, playerIds } = summary;
  const seats = { players, ...(playerIds && { playerIds }) };
  return ok({ time: toMoment(summary), ...seats, setup: setup.value, ...readExtras(key) });
}

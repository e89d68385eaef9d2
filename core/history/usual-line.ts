import { ELEMENTS, type Element } from '../battle/elements.ts';
import { TEAM_SIZE } from '../battle/hero.ts';
import { decodeStrictUtf8 } from '../shared/decode-text.ts';
import type { Sides } from '../shared/sides.ts';
import { byteClass, ByteCursor, Vocabulary } from './byte-cursor.ts';
import type { ListedMatch } from './ledger.ts';
import { parseOffset, sinceMidnight, startOfDay } from './log-time.ts';
import { readName, readPlayerIds, WINNERS_BY_CODE, type PlayerIds } from './summary.ts';

/** A name, with the pairs and teams that it leads, so that matches share them. */
interface Name {
  readonly text: string;
  readonly number: number;
  readonly pairs: Map<number, Sides<string>>;
  readonly teams: Map<number, readonly string[]>;
}

const WORD = byteClass(/[^\\<>|;\0\r\n]/);
const STATS = byteClass(/[\w.;]/);
const VALUE = byteClass(/[^\\<>;\0\r\n]/);
const KEY = byteClass(/[a-z]/);
const NOUGHTS = byteClass(/[0.]/);
const FIGURE = byteClass(/[\d.]/);
const MOST_WORDS = 2 ** 15;
/** Of a large roster few teams come twice, and remembering them all would only cost memory. */
const MOST_TEAMS = 2 ** 15;
const FIRST_YEAR = 1000;

/**
 * The quick way through a long log: straight from the bytes of a line as the game writes it, with
 * no escapes. It gives up on any other line. A property test holds it equal to the full reader.
 */
export class UsualLineReader {
  readonly #cursor = new ByteCursor();
  readonly #names: Vocabulary<Name>;
  readonly #elements: Vocabulary<Element>;
  readonly #offsets: Vocabulary<number>;
  readonly #ids: Vocabulary<PlayerIds>;
  #teams = 0;
  #day: { key: number; start: number | undefined } = { key: 0, start: undefined };

  constructor() {
    this.#names = new Vocabulary(WORD, MOST_WORDS, (bytes, number) => {
      const name = readName(decodeStrictUtf8(bytes) ?? '');
      return name.ok ? { text: name.value, number, pairs: new Map(), teams: new Map() } : undefined;
    });
    this.#elements = new Vocabulary(WORD, MOST_WORDS, (bytes) =>
      ELEMENTS.find((element) => element === decodeStrictUtf8(bytes)),
    );
    this.#offsets = new Vocabulary(WORD, MOST_WORDS, (bytes) =>
      parseOffset(decodeStrictUtf8(bytes) ?? ''),
    );
    this.#ids = new Vocabulary(VALUE, MOST_WORDS, (bytes) => {
      const text = decodeStrictUtf8(bytes);
      return text === null ? undefined : readPlayerIds(text);
    });
  }

  read(bytes: Uint8Array, start: number, end: number, id: number): ListedMatch | undefined {
    const cursor = this.#cursor;
    cursor.start(bytes, start);
    const clockMs = this.#clock();
    if (clockMs === undefined) return undefined;
    const a = this.#names.next(cursor);
    const teamA = this.#team();
    const b = this.#names.next(cursor);
    const teamB = this.#team();
    if (!a || !b || !teamA || !teamB) return undefined;
    cursor.skip(WORD);
    cursor.expect(';winner=');
    const winner = WINNERS_BY_CODE[cursor.digits(1, ';environment=')];
    const environment = this.#elements.next(cursor);
    cursor.expect(';limit=');
    cursor.skip(FIGURE);
    const allAliveA = this.#allAlive(';left=');
    const allAliveB = this.#allAlive('|');
    cursor.expect(';offset=');
    const offset = this.#offsets.next(cursor);
    const { drafted, playerIds } = this.#otherKeys();
    cursor.expect('>');
    const whole = !cursor.failed && cursor.at === end;
    if (!whole || !winner || !environment || offset === undefined) return undefined;
    const flawless = winner === 'a' ? allAliveA : winner === 'b' && allAliveB;
    const players = pairOf(a, b);
    const heroes = { a: teamA, b: teamB };
    return {
      id,
      piece: 0,
      clockMs,
      offset,
      players,
      playerIds,
      heroes,
      winner,
      environment,
      drafted,
      flawless,
    };
  }

  #clock(): number | undefined {
    const cursor = this.#cursor;
    cursor.expect('<');
    const time = sinceMidnight(cursor.digits(2, '/'), cursor.digits(2, '/'), cursor.digits(2, '/'));
    const day = cursor.digits(2, '/');
    const month = cursor.digits(2, '/');
    const year = cursor.digits(4, '><');
    if (cursor.failed || time === undefined || year < FIRST_YEAR) return undefined;
    const key = (year * 100 + month) * 100 + day;
    if (key !== this.#day.key) this.#day = { key, start: startOfDay(year, month, day) };
    return this.#day.start === undefined ? undefined : this.#day.start + time;
  }

  #hero(before: string): Name | undefined {
    const cursor = this.#cursor;
    cursor.expect(before);
    const name = this.#names.next(cursor);
    cursor.expect(';');
    cursor.skip(STATS);
    return name;
  }

  #team(): readonly string[] | undefined {
    const first = this.#hero('><');
    const second = this.#hero('|');
    const third = this.#hero('|');
    this.#cursor.expect('><');
    return first && second && third && this.#teamOf(first, second, third);
  }

  #teamOf(first: Name, second: Name, third: Name): readonly string[] {
    const key = second.number * MOST_WORDS + third.number;
    const known = first.teams.get(key);
    if (known) return known;
    const team = [first.text, second.text, third.text];
    if (this.#teams++ < MOST_TEAMS) first.teams.set(key, team);
    return team;
  }

  /** Passes over three heroes' health. */
  #allAlive(before: string): boolean {
    const cursor = this.#cursor;
    let alive = true;
    for (let slot = 0; slot < TEAM_SIZE; slot++) {
      cursor.expect(slot === 0 ? before : '|');
      cursor.skip(NOUGHTS);
      if (cursor.skip(FIGURE) === 0) alive = false;
    }
    return alive;
  }

  #otherKeys(): { drafted: boolean; playerIds: PlayerIds | undefined } {
    const cursor = this.#cursor;
    let drafted = false;
    let playerIds: PlayerIds | undefined;
    while (cursor.take(';')) {
      if (cursor.take('draft=')) drafted = true;
      else if (!playerIds && cursor.take('ids=')) {
        playerIds = this.#ids.next(cursor);
        if (!playerIds) cursor.failed = true;
      } else if (cursor.skip(KEY) === 0 || !cursor.take('=')) cursor.failed = true;
      cursor.skip(VALUE);
    }
    return { drafted, playerIds };
  }
}

function pairOf(a: Name, b: Name): Sides<string> {
  let pair = a.pairs.get(b.number);
  if (!pair) a.pairs.set(b.number, (pair = { a: a.text, b: b.text }));
  return pair;
}

import * as v from 'valibot';
import type { Hero } from '../battle/hero.ts';
import { MAX_NAME_LENGTH, nameKey, parseName, parseTypedName } from '../shared/names.ts';
import { fail, type Failure, type Result } from '../shared/result.ts';
import type { FigureChoice } from './list-state.ts';

/** `own` is ListHero.txt. */
export type RosterId = 'own' | 'five-houses' | `shelf:${string}`;

export const rosterIdSchema = v.custom<RosterId>(
  (id) => typeof id === 'string' && /^(?:own|five-houses|shelf:.{1,255})$/s.test(id),
);

/** A roster that can be fielded. */
export interface NamedRoster {
  readonly id: RosterId;
  readonly name: string;
  readonly heroes: readonly Hero[];
  readonly figures: readonly FigureChoice[];
  /** How many of its rows cannot be read. */
  readonly problems: number;
  /** Why its file as a whole cannot be read. */
  readonly failure: Failure | null;
}

export function shelvedName(id: RosterId): string {
  return id.replace(/^shelf:/, '');
}

/** Two names that differ only in letter case would be one file on Windows and macOS. */
export function parseRosterName(text: string, taken: readonly string[]): Result<string> {
  const name = parseTypedName(text);
  const isTaken = name.ok && taken.some((one) => nameKey(one) === nameKey(name.value));
  return isTaken ? fail('name-taken.roster') : name;
}

export function shelfId(name: string): RosterId {
  return `shelf:${name}`;
}

/** The name itself if it is free, else the first of "Name 2", "Name 3"… that is, cut to fit. */
export function freeName(wanted: string, taken: readonly string[]): string {
  const keys = new Set(taken.map(nameKey));
  const letters = Array.from(wanted);
  const stem = Array.from(wanted.replace(/ \d{1,3}$/, ''));
  let name = letters.slice(0, MAX_NAME_LENGTH).join('').trimEnd();
  for (let number = 2; keys.has(nameKey(name)); number++) {
    const ending = ` ${number}`;
    name =
      stem
        .slice(0, MAX_NAME_LENGTH - ending.length)
        .join('')
        .trimEnd() + ending;
  }
  return name;
}

/** The nearest name to a text that may come from anywhere, such as a file's name. */
export function fitName(text: string): string {
  const line = text.normalize('NFC').replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, ' ');
  const name = parseName(freeName(line.trim(), []));
  return name.ok ? name.value : 'Roster';
}

/** What some system forbids, hides or drops in a file's name. */
const UNSAFE = /[%<>:"/\\|?*]|^[.~]|\.$/g;
const WINDOWS_DEVICE = /^(?:con(?:in\$|out\$)?|prn|aux|nul|(?:com|lpt)[\d¹²³]) *(?:\.|$)/i;

function escape(sign: string): string {
  return `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
}

/** A roster's name as the stem of a file's name: "Who?" is `Who%3F`. */
export function fileStemOf(name: string): string {
  const stem = name.replace(UNSAFE, escape);
  return WINDOWS_DEVICE.test(stem) ? escape(stem) + stem.slice(1) : stem;
}

export function nameInStem(stem: string): string {
  return stem
    .replace(/%([2-7][\dA-F])/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .normalize('NFC');
}

/** The choices that these heroes use, in their order. */
export function figuresOf(
  heroes: readonly Hero[],
  choices: readonly FigureChoice[],
): FigureChoice[] {
  const ids = new Map(choices.map(([name, id]) => [nameKey(name), id]));
  return heroes.flatMap(({ name }) => {
    const id = ids.get(nameKey(name));
    return id === undefined ? [] : [[name, id] as const];
  });
}

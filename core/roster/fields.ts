import { ELEMENTS, type Element } from '../battle/elements.ts';
import { STAT_LIMITS, STATS, type Hero, type Stat } from '../battle/hero.ts';
import { MAX_NAME_LENGTH, parseName, searchKey } from '../shared/names.ts';
import { formatWhole } from '../shared/numbers.ts';
import { fail, ok, type Result } from '../shared/result.ts';
import { exactValue, readNumber, roundedValue, type DecimalMark } from './decimals.ts';
import { excerpt } from './excerpt.ts';

export const FIELDS = ['name', 'element', ...STATS] as const;
export type Field = (typeof FIELDS)[number];
/** A hero as typed, in a file or in the editor. */
export type HeroFields = Readonly<Record<Field, string>>;
export type FieldMessages = Partial<Record<Field, string>>;

export interface CheckedHero {
  /** Null when any field has an error. */
  readonly hero: Hero | null;
  /** The fields that could be read. */
  readonly values: Partial<Hero>;
  readonly errors: FieldMessages;
  readonly notices: FieldMessages;
}

/** Normalizing a long run of accents takes quadratic time, so such text is turned away first. */
const LONGEST_FIELD = 10 * MAX_NAME_LENGTH;

/** Nearly every stat is written so, and needs no closer look. */
const PLAIN_NUMBER = /^\d{1,7}(?:\.\d\d?)?$/;

const ELEMENT_NAMES = new Map<string, Element>([
  ...ELEMENTS.map((element) => [element.toLowerCase(), element] as const),
  ['gold', 'Metal'],
  ['moc', 'Wood'],
  ['hoa', 'Fire'],
  ['tho', 'Earth'],
  ['kim', 'Metal'],
  ['thuy', 'Water'],
]);
const ELEMENT_CHOICE = `${ELEMENTS.slice(0, -1).join(', ')} or ${ELEMENTS.slice(-1).join('')}`;

export function byField(textOf: (field: Field) => string): HeroFields {
  return {
    name: textOf('name'),
    element: textOf('element'),
    health: textOf('health'),
    attack: textOf('attack'),
    defense: textOf('defense'),
    speed: textOf('speed'),
  };
}

export function fieldsOf(hero: Hero): HeroFields {
  return byField((field) => String(hero[field]));
}

export function sameHero(one: Hero, other: Hero): boolean {
  return FIELDS.every((field) => one[field] === other[field]);
}

/** A word without its case and accents. */
export function plainKey(text: string): string {
  if (text.length > LONGEST_FIELD) return '';
  return /^[ -~]*$/.test(text) ? text.toLowerCase() : searchKey(text);
}

export function elementNamed(text: string): Element | undefined {
  return ELEMENT_NAMES.get(plainKey(text));
}

export function parseHeroName(text: string): Result<string> {
  if (text.length > LONGEST_FIELD) {
    return fail('name-long', `A name has at most ${MAX_NAME_LENGTH} characters.`);
  }
  const name = parseName(text);
  // Checked after NFC, which makes a semicolon of the Greek question mark.
  const hasSemicolon = name.ok && name.value.includes(';');
  return hasSemicolon ? fail('name-semicolon', 'A name cannot hold a semicolon.') : name;
}

function parseElement(text: string): Result<Element> {
  const element = elementNamed(text);
  if (element) return ok(element);
  return fail('element', `Unknown element ${excerpt(text)}: use ${ELEMENT_CHOICE}.`);
}

interface StatValue {
  readonly value: number;
  readonly rounded: boolean;
}

function readStat(stat: Stat, text: string, mark: () => DecimalMark | null): Result<StatValue> {
  if (PLAIN_NUMBER.test(text)) return ok({ value: Number(text), rounded: false });
  const byPoint = readNumber(text, '.');
  const byComma = readNumber(text, ',');
  const isTwofold = byPoint && byComma && /[.,]/.test(text);
  if (isTwofold && !mark()) {
    const [low, high] = [exactValue(byPoint), exactValue(byComma)].sort((a, b) => a - b);
    return fail('ambiguous', `The ${stat} ${text} could be ${low} or ${high}: write one of them.`);
  }
  const reading = isTwofold && mark() === ',' ? byComma : (byPoint ?? byComma);
  if (!reading) return fail('not-a-number', `The ${stat} ${excerpt(text)} is not a number.`);
  return ok({ value: roundedValue(reading), rounded: reading.decimals > 2 });
}

function parseStat(stat: Stat, text: string, mark: () => DecimalMark | null): Result<StatValue> {
  const read = readStat(stat, text, mark);
  const { min, max } = STAT_LIMITS[stat];
  if (!read.ok || (read.value.value >= min && read.value.value <= max)) return read;
  const range = `${min} to ${formatWhole(max)}`;
  return fail('out-of-range', `The ${stat} ${excerpt(text)} is out of range: use ${range}.`);
}

function isWhole(values: Partial<Hero>): values is Hero {
  return FIELDS.every((field) => field in values);
}

/** `mark` decides numbers such as `1,200`; with none, they are errors. */
export function checkHero(
  fields: HeroFields,
  mark: () => DecimalMark | null = () => null,
): CheckedHero {
  const values: { -readonly [Key in Field]?: Hero[Key] } = {};
  const errors: FieldMessages = {};
  const notices: FieldMessages = {};

  function check<Value>(field: Field, parse: (text: string) => Result<Value>): Value | null {
    const text = fields[field].trim();
    const result = text === '' ? fail('missing', `The ${field} is missing.`) : parse(text);
    if (result.ok) return result.value;
    errors[field] = result.error.message;
    return null;
  }

  const name = check('name', parseHeroName);
  if (name) values.name = name;
  const element = check('element', parseElement);
  if (element) values.element = element;
  for (const stat of STATS) {
    const read = check(stat, (text) => parseStat(stat, text, mark));
    if (!read) continue;
    values[stat] = read.value;
    if (read.rounded) {
      notices[stat] = `The ${stat} ${fields[stat].trim()} is rounded to ${read.value}.`;
    }
  }
  return { hero: isWhole(values) ? values : null, values, errors, notices };
}

import { ELEMENTS, type Element } from '../battle/elements.ts';
import { STAT_LIMITS, STATS, type Hero, type Stat } from '../battle/hero.ts';
import { isAscii, MAX_NAME_LENGTH, parseName, parseTypedName, searchKey } from '../shared/names.ts';
import { fail, notice, ok, type Notice, type Result } from '../shared/result.ts';
import {
  exactValue,
  readNumber,
  roundedValue,
  type DecimalMark,
  type Reading,
} from './decimals.ts';
import { excerpt } from './excerpt.ts';

export const FIELDS = ['name', 'element', ...STATS] as const;
export type Field = (typeof FIELDS)[number];
/** A hero as typed, in a file or in the editor. */
export type HeroFields = Readonly<Record<Field, string>>;
/** Worded only on demand, as a wrong file may have millions of bad lines. */
export type Cause = () => Notice;
type FieldCauses = Partial<Record<Field, Cause>>;
/** The decimal mark by which to read a number such as `1,200`; with none, it is an error. */
type MarkFinder = (text: string) => DecimalMark | null;

export interface CheckedHero {
  /** Null when any field has an error. */
  readonly hero: Hero | null;
  /** The fields that could be read. */
  readonly values: Partial<Hero>;
  readonly errors: FieldCauses;
  readonly notices: FieldCauses;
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
  ['agac', 'Wood'],
  ['odun', 'Wood'],
  ['ates', 'Fire'],
  ['toprak', 'Earth'],
  ['su', 'Water'],
]);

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

export function fieldsOf(hero: Hero, mark: DecimalMark): HeroFields {
  return byField((field) =>
    field === 'name' ? hero.name : String(hero[field]).replace('.', mark),
  );
}

export function sameHero(one: Hero, other: Hero): boolean {
  return FIELDS.every((field) => one[field] === other[field]);
}

/** An East Asian input method types "１７００" for "1700". */
function narrowed(text: string): string {
  return text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
}

/** A word without its case and accents. */
export function plainKey(text: string): string {
  if (text.length > LONGEST_FIELD) return '';
  return isAscii(text) ? text.toLowerCase() : searchKey(narrowed(text));
}

export function elementNamed(text: string): Element | undefined {
  return ELEMENT_NAMES.get(plainKey(text));
}

/** Fields as a message lists them: "attack, speed". */
export function fieldList([first = 'name', ...others]: readonly Field[]): Notice {
  const word = notice(`field.${first}`);
  return others.length === 0 ? word : notice('fields', { first: word, others: fieldList(others) });
}

export function parseHeroName(text: string): Result<string> {
  if (text.length > LONGEST_FIELD) return fail('name-long.hero', { limit: MAX_NAME_LENGTH });
  const name = parseName(text);
  // Checked after NFC, which makes a semicolon of the Greek question mark.
  return name.ok && name.value.includes(';') ? fail('name-semicolon') : name;
}

function refuse(cause: Cause): Result<never, Cause> {
  return { ok: false, error: cause };
}

function readName(text: string): Result<string, Cause> {
  const name = parseHeroName(text);
  return name.ok ? name : refuse(() => name.error);
}

function readElement(text: string): Result<Element, Cause> {
  const element = elementNamed(text);
  return element ? ok(element) : refuse(() => notice('hero.element', { text: excerpt(text) }));
}

interface StatValue {
  readonly value: number;
  readonly rounded: boolean;
}

/** Names two spellings that the game takes without asking again. */
function twofold(stat: Stat, text: string, one: Reading, other: Reading): Notice {
  const [low, high] = exactValue(one) < exactValue(other) ? [one, other] : [other, one];
  const params = { field: fieldList([stat]), text, low: exactValue(low), high: exactValue(high) };
  const rounded = roundedValue(low);
  return rounded === params.low
    ? notice('hero.ambiguous', params)
    : notice('hero.ambiguous.rounded', { ...params, rounded });
}

function readStat(stat: Stat, text: string, markOf: MarkFinder): Result<StatValue, Cause> {
  const byPoint = readNumber(text, '.');
  const byComma = readNumber(text, ',');
  const isTwofold = byPoint && byComma && /[.,]/.test(text);
  if (isTwofold && !markOf(text)) return refuse(() => twofold(stat, text, byPoint, byComma));
  const reading = isTwofold && markOf(text) === ',' ? byComma : (byPoint ?? byComma);
  if (reading) return ok({ value: roundedValue(reading), rounded: reading.decimals > 2 });
  return refuse(() =>
    notice('hero.not-a-number', { field: fieldList([stat]), text: excerpt(text) }),
  );
}

function checkStat(stat: Stat, typed: string, markOf: MarkFinder): Result<StatValue, Cause> {
  const isPlain = PLAIN_NUMBER.test(typed);
  const text = isPlain ? typed : narrowed(typed);
  const read = isPlain ? ok({ value: Number(text), rounded: false }) : readStat(stat, text, markOf);
  const { min, max } = STAT_LIMITS[stat];
  if (!read.ok || (read.value.value >= min && read.value.value <= max)) return read;
  return refuse(() =>
    notice('hero.out-of-range', { field: fieldList([stat]), text: excerpt(text), min, max }),
  );
}

function isWhole(values: Partial<Hero>): values is Hero {
  return FIELDS.every((field) => field in values);
}

export function checkHero(fields: HeroFields, markOf: MarkFinder): CheckedHero {
  const values: { -readonly [Key in Field]?: Hero[Key] } = {};
  const errors: FieldCauses = {};
  const notices: FieldCauses = {};

  function check<Value>(field: Field, read: (text: string) => Result<Value, Cause>): Value | null {
    const text = fields[field].trim();
    const result =
      text === ''
        ? refuse(() => notice('hero.missing', { field: fieldList([field]) }))
        : read(text);
    if (result.ok) return result.value;
    errors[field] = result.error;
    return null;
  }

  const name = check('name', readName);
  if (name) values.name = name;
  const element = check('element', readElement);
  if (element) values.element = element;
  for (const stat of STATS) {
    const read = check(stat, (text) => checkStat(stat, text, markOf));
    if (!read) continue;
    const { value, rounded } = read;
    values[stat] = value;
    if (rounded) {
      notices[stat] = () =>
        notice('hero.rounded', { field: fieldList([stat]), text: fields[stat].trim(), value });
    }
  }
  return { hero: isWhole(values) ? values : null, values, errors, notices };
}

/** As typed in the editor: the mark of the player's language is the decimal mark. */
export function checkTypedHero(fields: HeroFields, mark: DecimalMark): CheckedHero {
  const checked = checkHero(fields, (text) => (text.includes(mark) ? mark : null));
  const name = checked.errors.name ? undefined : parseTypedName(fields.name);
  if (!name || name.ok) return checked;
  return { ...checked, hero: null, errors: { ...checked.errors, name: () => name.error } };
}

import { unguardFormula } from '../shared/spreadsheet.ts';
import { splitCells, type Cell } from './cells.ts';
import { isNumber } from './decimals.ts';
import { byField, FIELDS, plainKey, type Field, type HeroFields } from './fields.ts';

/** What each cell of a row holds; null for a column of the player's own, such as notes. */
export type Columns = readonly (Field | null)[];

export interface Header {
  readonly columns: Columns;
  /** A field that two headings name equally well, and that so has no column. */
  readonly repeated: Field | undefined;
}

/**
 * In English, Vietnamese and Turkish, without case, accents, spaces or units. First the field's
 * own names, then other words for it, then words that often head something else.
 */
const HEADINGS: Readonly<Record<Field, readonly [string, string, string]>> = {
  name: [
    'name heroname ten tentuong isim kahramanadi kahramanismi',
    'hero heroes character champion tuong kahraman',
    'ad adi ismi karakter',
  ],
  element: [
    'element elem he nguhanh elementi',
    'attribute attr affinity thuoctinh',
    'type tur tip oge nitelik ozellik hanh',
  ],
  health: [
    'health mau saglik',
    'hp hitpoints healthpoints maxhp maxhealth life canpuani',
    'can yasam',
  ],
  attack: [
    'attack tancong saldiri',
    'atk att damage dmg attackdamage attackpower cong satthuong saldirigucu',
    'hasar atak',
  ],
  defense: ['defense defence phongthu savunma', 'def armor armour thu giap', 'zirh defans'],
  speed: [
    'speed tocdo hiz',
    'spd attackspeed atkspeed atkspd aspd tocdodanh saldirihizi',
    'as surat wait cho thoigiancho bekleme',
  ],
};
const MEANINGS = new Map(
  FIELDS.flatMap((field) =>
    HEADINGS[field].flatMap((words, doubt) =>
      words.split(' ').map((word) => [word, { field, doubt }] as const),
    ),
  ),
);
const FEWEST_HEADINGS = 3;

function meaningOf(heading: string): { field: Field; doubt: number } | undefined {
  if (heading.length < 2) return undefined;
  return MEANINGS.get(plainKey(heading).replace(/[([].*|[^a-z]/gs, ''));
}

/** Null for a line that is no header row. A column is never guessed from its place. */
export function readHeader(cells: readonly Cell[]): Header | null {
  if (cells.length < FEWEST_HEADINGS || cells.some((cell) => isNumber(cell.value))) return null;
  const meanings = cells.map(({ value }) => meaningOf(value));
  const named = FIELDS.filter((field) => meanings.some((meaning) => meaning?.field === field));
  if (named.length < FEWEST_HEADINGS) return null;
  const columns = meanings.map((meaning, index) => {
    if (!meaning) return null;
    const hasRival = meanings.some(
      (other, place) =>
        place !== index && other?.field === meaning.field && other.doubt <= meaning.doubt,
    );
    return hasRival ? null : meaning.field;
  });
  return { columns, repeated: named.find((field) => !columns.includes(field)) };
}

/** The fields that have no column. */
export function unplacedIn(columns: Columns): Field[] {
  return FIELDS.filter((field) => !columns.includes(field));
}

/** A heading that reads as this field, or as none. The player's own word stays, in brackets. */
export function headingFor(field: Field | null, heading: string): string {
  const meant = meaningOf(heading)?.field ?? null;
  if (meant === field) return heading;
  return [field, heading && `(${heading})`].filter(Boolean).join(' ');
}

/** The cells of a hero's line, without a `#` comment after the last column. */
export function rowCells(line: string, separator: string, columns: Columns): Cell[] {
  const cells = splitCells(line, separator);
  const last = cells[columns.length - 1];
  if (!last || !line.includes('#', last.start)) return cells;
  const comment = last.value.indexOf('#');
  if (comment >= 0 && columns.at(-1) !== 'name' && line[last.start] !== '"') {
    const value = last.value.slice(0, comment).trimEnd();
    return [
      ...cells.slice(0, columns.length - 1),
      { ...last, value, end: last.start + value.length },
    ];
  }
  const extra = cells.slice(columns.length).find((cell) => cell.value !== '');
  return extra?.value.startsWith('#') ? cells.slice(0, columns.length) : cells;
}

export function fieldsInRow(cells: readonly Cell[], columns: Columns): HeroFields {
  return byField((field) => {
    const text = cells[columns.indexOf(field)]?.value ?? '';
    return field === 'name' ? unguardFormula(text) : text;
  });
}

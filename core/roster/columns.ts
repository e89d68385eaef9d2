import { unguardFormula } from '../shared/spreadsheet.ts';
import { splitCells, type Cell } from './cells.ts';
import { isNumber } from './decimals.ts';
import { byField, FIELDS, plainKey, type Field, type HeroFields } from './fields.ts';

/** What each cell of a row holds; null for a column of the player's own, such as notes. */
export type Columns = readonly (Field | null)[];

export interface Header {
  readonly columns: Columns;
  readonly problem: string | null;
}

/** Without case, accents, spaces or units. The last ones of each are Vietnamese. */
const HEADINGS: Readonly<Record<Field, string>> = {
  name: 'name hero heroes heroname character champion ten tuong tentuong',
  element: 'element elem attribute attr type affinity he thuoctinh nguhanh',
  health: 'health hp hitpoints healthpoints maxhp maxhealth life mau',
  attack: 'attack atk att damage dmg attackdamage attackpower cong tancong satthuong',
  defense: 'defense defence def armor armour thu phongthu giap',
  speed: 'speed spd attackspeed atkspeed atkspd aspd as tocdo tocdodanh',
};
const FIELD_OF_HEADING = new Map(
  FIELDS.flatMap((field) => HEADINGS[field].split(' ').map((name) => [name, field] as const)),
);
const FEWEST_HEADINGS = 3;

function fieldHeaded({ value }: Cell): Field | null {
  if (value.length < 2) return null;
  return FIELD_OF_HEADING.get(plainKey(value).replace(/[([].*|[^a-z]/g, '')) ?? null;
}

/** Null for a line that is no header row. */
export function readHeader(cells: readonly Cell[]): Header | null {
  if (cells.length < FEWEST_HEADINGS || cells.some((cell) => isNumber(cell.value))) return null;
  const named = cells.map(fieldHeaded);
  const missing = FIELDS.filter((field) => !named.includes(field));
  if (FIELDS.length - missing.length < FEWEST_HEADINGS) return null;

  const isRepeat = (field: Field | null, index: number): boolean =>
    field !== null && named.indexOf(field) < index;
  const unplaced = [...missing];
  const columns = named.map((field, index) => {
    if (field && !isRepeat(field, index)) return field;
    return cells[index]?.value === '' ? null : (unplaced.shift() ?? null);
  });
  const repeated = named.find(isRepeat);
  let problem = repeated ? `The header names ${repeated} twice; the first is used.` : null;
  if (missing.length > 0) problem = `The header names no column for ${missing.join(', ')}.`;
  return { columns: [...columns, ...unplaced], problem };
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

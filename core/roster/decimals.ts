export type DecimalMark = '.' | ',';

/** A number as written, before it is rounded. */
export interface Reading {
  readonly negative: boolean;
  readonly digits: string;
  /** How many of the digits follow the decimal mark; below 0 after an exponent. */
  readonly decimals: number;
}

const LONGEST_NUMBER = 64;

/** Thousands are set apart by the other mark, a space or an apostrophe. */
function numberPattern(mark: DecimalMark, otherMark: DecimalMark): RegExp {
  const grouped = String.raw`[1-9]\d{0,2}(?:[${otherMark}\s'’]\d{3})+`;
  return new RegExp(
    String.raw`^([+\-−]?)(?=[${mark}]?\d)(${grouped}|\d*)(?:[${mark}](\d*))?(?:e([+-]?\d{1,2}))?$`,
    'i',
  );
}

const PATTERNS = { '.': numberPattern('.', ','), ',': numberPattern(',', '.') };

export function readNumber(text: string, mark: DecimalMark): Reading | null {
  const match = text.length > LONGEST_NUMBER ? null : PATTERNS[mark].exec(text);
  if (!match) return null;
  const [, sign, whole = '', fraction = '', exponent = '0'] = match;
  return {
    negative: sign === '-' || sign === '−',
    digits: whole.replace(/\D/g, '') + fraction,
    decimals: fraction.length - Number(exponent),
  };
}

export function isNumber(text: string): boolean {
  return text.length <= LONGEST_NUMBER && (PATTERNS['.'].test(text) || PATTERNS[','].test(text));
}

/** The decimal mark that a number gives away: `2,5` and `1.000.000` do, `25` and `1,200` do not. */
export function markShownBy(text: string): DecimalMark | null {
  if (!/[.,]/.test(text)) return null;
  const fitsPoint = readNumber(text, '.') !== null;
  if (fitsPoint === (readNumber(text, ',') !== null)) return null;
  return fitsPoint ? '.' : ',';
}

export function exactValue({ negative, digits, decimals }: Reading): number {
  return Number(`${negative ? '-' : ''}${digits}e${-decimals}`);
}

/** Half up on the digits themselves: in floating point, 1.005 lies below its half. */
export function roundedValue({ negative, digits, decimals }: Reading): number {
  const cut = digits.length - Math.max(decimals - 2, 0);
  const kept = Number(`0${digits.slice(0, Math.max(cut, 0))}e${Math.max(2 - decimals, 0)}`);
  const hundredths = kept + (Number(digits[cut] ?? 0) >= 5 ? 1 : 0);
  return (negative && hundredths > 0 ? -hundredths : hundredths) / 100;
}

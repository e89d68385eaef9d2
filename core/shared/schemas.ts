import * as v from 'valibot';
import { parseName } from './names.ts';

const MINUTES_PER_DAY = 24 * 60;
const END_OF_YEAR_9999 = 253_402_214_400_000;

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const countSchema = wholeNumber(0, Number.MAX_SAFE_INTEGER);

/** A name as `parseName` gives it. */
export const nameSchema = v.pipe(
  v.string(),
  v.check((text) => {
    const name = parseName(text);
    return name.ok && name.value === text;
  }, 'Not a valid name.'),
);

export const momentSchema = v.object({
  epochMs: wholeNumber(0, END_OF_YEAR_9999),
  offset: wholeNumber(-MINUTES_PER_DAY, MINUTES_PER_DAY),
});

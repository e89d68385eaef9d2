import * as v from 'valibot';
import { ELEMENTS } from '../battle/elements.ts';
import { STAT_LIMITS, type Hero, type Stat } from '../battle/hero.ts';
import type { RosterEdit } from './edit.ts';
import { FIELDS, parseHeroName } from './fields.ts';
import { MAX_HEROES } from './limits.ts';

export const heroNameSchema = v.pipe(
  v.string(),
  v.check((text) => {
    const name = parseHeroName(text);
    return name.ok && name.value === text;
  }, 'Not the name of a hero.'),
);

export const figureChoiceSchema = v.tuple([
  heroNameSchema,
  v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/)),
]);

function statSchema(stat: Stat): v.GenericSchema<number> {
  return v.pipe(
    v.number(),
    v.minValue(STAT_LIMITS[stat].min),
    v.maxValue(STAT_LIMITS[stat].max),
    v.check((value) => Math.round(value * 100) / 100 === value, 'At most two decimals.'),
  );
}

const heroSchema: v.GenericSchema<Hero> = v.object({
  name: heroNameSchema,
  element: v.picklist(ELEMENTS),
  health: statSchema('health'),
  attack: statSchema('attack'),
  defense: statSchema('defense'),
  speed: statSchema('speed'),
});

export const heroListSchema = v.pipe(v.array(heroSchema), v.maxLength(MAX_HEROES));

const lineSchema = v.pipe(v.number(), v.integer(), v.minValue(1));
const columnsSchema = v.array(v.nullable(v.picklist(FIELDS)));

export const heroChangesSchema = v.pipe(
  v.array(v.object({ before: heroSchema, after: heroSchema })),
  v.maxLength(MAX_HEROES),
);

export const rosterEditSchema: v.GenericSchema<unknown, RosterEdit> = v.variant('kind', [
  v.object({ kind: v.literal('add'), hero: heroSchema }),
  v.object({ kind: v.literal('remove'), hero: heroSchema }),
  v.object({
    kind: v.literal('change'),
    changes: heroChangesSchema,
  }),
  v.object({ kind: v.literal('merge'), heroes: heroListSchema }),
  v.object({
    kind: v.literal('mend'),
    line: lineSchema,
    hero: heroSchema,
    rest: v.optional(v.string()),
  }),
  v.object({ kind: v.literal('name-columns'), line: lineSchema, columns: columnsSchema }),
  v.object({ kind: v.literal('drop-line'), line: lineSchema }),
]);

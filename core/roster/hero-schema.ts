import * as v from 'valibot';
import { ELEMENTS } from '../arena/elements.ts';
import { STAT_LIMITS, type Hero, type Stat } from '../arena/hero.ts';
import { parseHeroName } from './fields.ts';
import { ROSTER_HASH } from './hash.ts';
import { MAX_HEROES } from './limits.ts';

export const heroNameSchema = v.pipe(
  v.string(),
  v.check((text) => {
    const name = parseHeroName(text);
    return name.ok && name.value === text;
  }, 'Not the name of a hero.'),
);

function statSchema(stat: Stat): v.GenericSchema<number> {
  return v.pipe(
    v.number(),
    v.minValue(STAT_LIMITS[stat].min),
    v.maxValue(STAT_LIMITS[stat].max),
    v.check((value) => Math.round(value * 100) / 100 === value, 'At most two decimals.'),
  );
}

export const heroSchema: v.GenericSchema<Hero> = v.object({
  name: heroNameSchema,
  element: v.picklist(ELEMENTS),
  health: statSchema('health'),
  attack: statSchema('attack'),
  defense: statSchema('defense'),
  speed: statSchema('speed'),
});

export const heroListSchema = v.pipe(v.array(heroSchema), v.maxLength(MAX_HEROES));

export const rosterHashSchema = v.pipe(v.string(), v.regex(ROSTER_HASH));

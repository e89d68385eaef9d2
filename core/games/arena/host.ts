import * as v from 'valibot';
import { TEAM_SIZE } from '../../battle/hero.ts';
import { MINUTES } from '../../battle/match.ts';
import { figureChoiceSchema, heroListSchema } from '../../roster/hero-schema.ts';
import type { Host } from '../../runs/hosting.ts';
import { MIN_DRAFT_HEROES } from './draft.ts';
import { NPC_LEVELS } from './players.ts';
import { FORMATS, type Format } from './series.ts';

export function heroesNeededFor(format: Format): number {
  return format === 'draft' ? MIN_DRAFT_HEROES : TEAM_SIZE;
}

/** They hold the heroes themselves, so that the matches go on whatever becomes of the roster. */
const termsSchema = v.pipe(
  v.object({
    format: v.picklist(FORMATS),
    minutes: v.picklist(MINUTES),
    heroes: heroListSchema,
    figures: v.array(v.pipe(figureChoiceSchema, v.readonly())),
  }),
  v.check(({ format, heroes }) => heroes.length >= heroesNeededFor(format)),
);
export type ArenaTerms = v.InferOutput<typeof termsSchema>;

/** Picks are secret, so nothing is saved before the result. */
export const ARENA_HOST: Host = {
  id: 'arena',
  levels: NPC_LEVELS,
  termsSchema,
  moveSchema: v.never(),
};

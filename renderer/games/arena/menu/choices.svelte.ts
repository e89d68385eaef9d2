import { untrack } from 'svelte';
import * as v from 'valibot';
import { MINUTES } from '../../../../core/battle/match.ts';
import { heroesNeededFor } from '../../../../core/games/arena/host.ts';
import { NPC_LEVELS } from '../../../../core/games/arena/players.ts';
import { FORMATS, SERIES_LENGTHS } from '../../../../core/games/arena/series.ts';
import { rosterIdSchema } from '../../../../core/roster/shelf.ts';
import { compareJson } from '../../../../core/shared/join.ts';
import { Remembered } from '../../../shell/remembered.svelte.ts';
import { session } from '../../../shell/session.svelte.ts';

const choicesSchema = v.object({
  opponent: v.picklist([...NPC_LEVELS, 'player']),
  format: v.picklist(FORMATS),
  roster: rosterIdSchema,
  minutes: v.picklist(MINUTES),
  /** For two players. */
  bestOf: v.picklist(SERIES_LENGTHS),
});
export type Choices = v.InferOutput<typeof choicesSchema>;

const CLASSIC: Choices = {
  opponent: 'random',
  format: 'secret',
  roster: 'own',
  minutes: 1,
  bestOf: 1,
};

/** What the Arena's menu is set to. */
export const choices: Choices = $state({ ...CLASSIC });

/**
 * Sets the menu as this player left it, and saves each change while the calling component lives.
 * Each player has their own, so that a beginner does not start on an expert's.
 */
export function rememberChoices(): void {
  const saved = new Remembered(`arena-${session.players[0]?.id ?? ''}`, choicesSchema, CLASSIC);
  Object.assign(choices, saved.choices);
  $effect(() => {
    const chosen = { ...choices };
    untrack(() => {
      if (compareJson(chosen, saved.choices) !== 0) saved.change(chosen);
    });
  });
}

export function heroesNeeded(): number {
  return heroesNeededFor(choices.format);
}

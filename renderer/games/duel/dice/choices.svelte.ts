import * as v from 'valibot';
import { LEVELS, type Level } from '../../../../core/games/duel/dice/game.ts';
import type { Player } from '../../../../core/players/identity.ts';
import { playerIdSchema } from '../../../../core/players/schemas.ts';
import { Remembered } from '../../../shell/remembered.svelte.ts';
import { session } from '../../../shell/session.svelte.ts';

const diceSchema = v.object({
  rival: v.picklist([...LEVELS, 'player']),
  secondId: v.optional(playerIdSchema),
  showsChance: v.boolean(),
});

/** What the Dice Duel is set to. */
export class DiceChoices {
  readonly #dice = new Remembered('dice', diceSchema, { rival: 'greedy', showsChance: false });

  get rival(): Level | 'player' {
    return this.#dice.choices.rival;
  }

  set rival(rival: Level | 'player') {
    this.#dice.change({ rival });
  }

  /** Nobody, if the one who was chosen has gone or has signed in. */
  get second(): Player | undefined {
    return session.players.slice(1).find(({ id }) => id === this.#dice.choices.secondId);
  }

  set second(player: Player | undefined) {
    this.#dice.change({ secondId: player?.id });
  }

  get showsChance(): boolean {
    return this.#dice.choices.showsChance;
  }

  set showsChance(showsChance: boolean) {
    this.#dice.change({ showsChance });
  }
}

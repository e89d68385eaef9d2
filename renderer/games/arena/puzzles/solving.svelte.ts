import type { Element } from '../../../../core/battle/elements.ts';
import type { Hero, Team } from '../../../../core/battle/hero.ts';
import type { Match } from '../../../../core/battle/match.ts';
import { playAttempt, solves } from '../../../../core/games/arena/puzzles/attempt.ts';
import { hintsFor } from '../../../../core/games/arena/puzzles/hints.ts';
import { announce } from '../../../ui/announce.ts';
import { playSound } from '../../../ui/sound/sound.ts';
import type { Page, PuzzleBook } from './book.svelte.ts';

export interface Attempt {
  readonly team: Team;
  readonly matches: readonly Match[];
  readonly solved: boolean;
}

/** One sitting at one puzzle. */
export class Solving {
  team = $state.raw<readonly Hero[]>([]);
  /** The attempt whose verdict is open, and the environment that it shows. */
  shown = $state.raw<Attempt>();
  environment = $state<Element>('Wood');
  hintsShown = $state(0);
  readonly allHints: readonly string[];
  #attempts = $state.raw<readonly Attempt[]>([]);

  constructor(
    private readonly book: PuzzleBook,
    private readonly page: Page,
  ) {
    this.allHints = hintsFor(page.puzzle);
    const record = book.recordOf(page.id);
    if (record && !record.solved) this.hintsShown = record.hints;
  }

  /** How the team in the tray fared, if it has been tried. */
  get tried(): Attempt | undefined {
    return this.#attempts.find(({ team }) => team.every((hero, slot) => hero === this.team[slot]));
  }

  /** Looking again at a team that has been tried costs nothing. */
  async attempt(team: Team): Promise<void> {
    let attempt = this.tried;
    if (!attempt) {
      const { puzzle } = this.page;
      attempt = { team, matches: playAttempt(puzzle, team), solved: solves(puzzle, team) };
      this.#attempts = [...this.#attempts, attempt];
      await this.book.attempt(this.page.id, team);
      playSound(attempt.solved ? 'victory' : 'blocked');
    }
    const failure = attempt.matches.find(({ winner }) => winner !== 'a');
    if (failure) this.environment = failure.setup.environment;
    this.shown = attempt;
  }

  async hint(): Promise<void> {
    const hint = this.allHints[this.hintsShown];
    if (hint === undefined) return;
    this.hintsShown++;
    playSound('reveal');
    announce(hint);
    await this.book.countHint(this.page.id);
  }
}

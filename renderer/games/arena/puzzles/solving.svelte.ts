import type { Element } from '../../../../core/battle/elements.ts';
import type { Hero, Team } from '../../../../core/battle/hero.ts';
import type { Match } from '../../../../core/battle/match.ts';
import { teamByNames } from '../../../../core/battle/team.ts';
import { playAttempt, solves } from '../../../../core/games/arena/puzzles/attempt.ts';
import { hintsFor, type Hint } from '../../../../core/games/arena/puzzles/hints.ts';
import { itemAt } from '../../../../core/shared/lists.ts';
import { announce } from '../../../ui/announce.ts';
import { playSound } from '../../../ui/sound/sound.ts';
import type { Page, PuzzleBook } from './book.svelte.ts';
import { describeHint } from './words.ts';

export interface Attempt {
  readonly team: Team;
  readonly matches: readonly Match[];
  readonly solved: boolean;
  /** The misses and hints that came before it. */
  readonly slips: { readonly misses: number; readonly hints: number };
  /** The puzzle had been solved already, so that it changes no stars. */
  readonly replay: boolean;
}

/** One sitting at one puzzle. It goes on from the last one, unless that solved it. */
export class Solving {
  team = $state.raw<readonly Hero[]>([]);
  /** The attempt whose verdict is open, and the environment that it shows. */
  shown = $state.raw<Attempt>();
  /** A solution has its moment before its verdict. */
  celebrating = $state(false);
  environment = $state<Element>('Wood');
  hintsShown = $state(0);
  readonly allHints: readonly Hint[];
  #misses = 0;
  #attempts = $state.raw<readonly Attempt[]>([]);

  constructor(
    /** Without one, nothing is recorded. */
    private readonly book: PuzzleBook | undefined,
    private readonly page: Page,
  ) {
    this.allHints = hintsFor(page.puzzle);
    void book?.open(page.id);
    const record = book?.recordOf(page.id);
    if (!record || record.solved) return;
    this.hintsShown = record.hints;
    this.#misses = record.misses;
    this.#attempts = (record.missedTeams ?? []).flatMap((names) => {
      const team = teamByNames(names, page.puzzle.pool);
      return team.ok ? this.#judge(team.value) : [];
    });
  }

  /** How the team in the tray fared, if it has been tried. */
  get tried(): Attempt | undefined {
    return this.#attempts.find(({ team }) => team.every((hero, slot) => hero === this.team[slot]));
  }

  get gaveUp(): boolean {
    return this.book?.recordOf(this.page.id)?.gaveUp ?? false;
  }

  /** Looking again at a team that has been tried costs nothing. */
  async attempt(team: Team): Promise<void> {
    let attempt = this.tried;
    if (!attempt) {
      attempt = this.#judge(team);
      this.#attempts = [...this.#attempts, attempt];
      if (!attempt.solved) this.#misses++;
      await this.book?.attempt(this.page.id, team);
      if (!attempt.solved) playSound('blocked');
      else if (!this.gaveUp) playSound('victory');
    }
    const failure = attempt.matches.find(({ winner }) => winner !== 'a');
    if (failure) this.environment = failure.setup.environment;
    this.celebrating = attempt.solved && !this.gaveUp;
    this.shown = attempt;
  }

  /** Shows the solution that the hints lead to. */
  async giveUp(): Promise<void> {
    await this.book?.giveUp(this.page.id);
    const solution = itemAt(this.page.puzzle.solutions, 0);
    this.team = solution;
    playSound('reveal');
    await this.attempt(solution);
  }

  async hint(): Promise<void> {
    const hint = this.allHints[this.hintsShown];
    if (hint === undefined) return;
    this.hintsShown++;
    playSound('reveal');
    announce(describeHint(hint));
    await this.book?.countHint(this.page.id);
  }

  #judge(team: Team): Attempt {
    const { id, puzzle } = this.page;
    return {
      team,
      matches: playAttempt(puzzle, team),
      solved: solves(puzzle, team),
      slips: { misses: this.#misses, hints: this.hintsShown },
      replay: (this.book?.starsOf(id) ?? 0) > 0,
    };
  }
}

import type { Rung } from '../../../../core/games/arena/puzzles/ladder.ts';
import { today } from '../../../shell/today.ts';
import { t } from '../../../ui/text.ts';
import type { Page, PuzzleBook } from './book.svelte.ts';

/** A place among the puzzles. */
export type Destination =
  | { readonly to: 'endless' }
  | { readonly to: 'rung'; readonly rung: Rung }
  | { readonly to: 'day' | 'calendar'; readonly day: string };

export interface NextStep {
  readonly label: string;
  readonly destination: Destination;
}

/** Where to go once a puzzle is over: to more of its kind, while there are any. */
export function nextStepAfter({ id, rung, day }: Page, book: PuzzleBook): NextStep {
  if (book.stepOf(id)) return { label: t('puzzles.next'), destination: { to: 'endless' } };
  if (day !== undefined && day < today()) {
    return book.standing.solvedToday
      ? { label: t('puzzles.calendar'), destination: { to: 'calendar', day } }
      : { label: t('puzzles.next.today'), destination: { to: 'day', day: today() } };
  }
  const next = book.nextRung(rung);
  if (!next) return { label: t('puzzles.endless'), destination: { to: 'endless' } };
  const destination = { to: 'rung', rung: next } as const;
  if (!rung) return { label: t('puzzles.next.ladder'), destination };
  return {
    label: t(next.topic === rung.topic ? 'puzzles.next' : 'puzzles.next.chapter'),
    destination,
  };
}

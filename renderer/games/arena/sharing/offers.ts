import { dailyId } from '../../../../core/games/arena/puzzles/progress.ts';
import { challengeOf } from '../../../../core/games/arena/puzzles/puzzle.ts';
import type { MatchRecord } from '../../../../core/games/arena/record.ts';
import { fail, ok } from '../../../../core/shared/result.ts';
import { SIDES } from '../../../../core/shared/sides.ts';
import { FIVE_HOUSES } from '../../../heroes/bundled.ts';
import { codeOffer, resultOffer, type Offer } from '../../../sharing/offers.ts';
import { request } from '../../../shell/bridge.ts';
import { t } from '../../../ui/text.ts';
import type { PuzzleBook } from '../puzzles/book.svelte.ts';

/** The match, and a puzzle from each team that a person chose. */
export async function matchOffers(record: MatchRecord): Promise<Offer[]> {
  const { players, setup, npc, rosterHash } = record;
  const offered = rosterHash === undefined ? null : await request('history:roster', rosterHash);
  const puzzles = SIDES.filter((side) => side !== npc?.side).map((side): Offer => {
    const [author, team] = [players[side], setup.teams[side]];
    const puzzle = challengeOf(team, offered ?? []) ?? challengeOf(team, FIVE_HOUSES);
    return {
      label: () => t('sharing.offer.puzzle', { name: author }),
      content: puzzle ? ok({ kind: 'puzzle', author, puzzle }) : fail('team-unbeaten'),
    };
  });
  return [codeOffer({ kind: 'match', players, setup }), ...puzzles];
}

/** Names no hero. */
export function dailyOffers(book: PuzzleBook, day: string): Offer[] {
  const { misses = 0, hints = 0, late } = book.recordOf(dailyId(day)) ?? {};
  const { streak } = book.standing;
  const effort = t('sharing.daily.puzzle', { tries: misses + 1, hints });
  const stars = `${'⭐'.repeat(book.starsOf(dailyId(day)))} ${effort}`;
  const standing = late ? t('puzzles.daily.late') : t('puzzles.daily.streak', { streak });
  return [resultOffer(t('puzzles.daily'), day, stars, standing)];
}

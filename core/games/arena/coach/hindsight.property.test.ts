import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom } from '../../../shared/random.ts';
import { bySide } from '../../../shared/sides.ts';
import { anyElement, anyLimit, anyRoster, anySetup } from '../../../testing/arena.ts';
import { engineResult, engineScore } from '../../../testing/brute-force.ts';
import { seeded } from '../../../testing/properties.ts';
import { closeRoster, everyTeam } from '../../../testing/solver.ts';
import { ELEMENTS } from '../../../battle/elements.ts';
import type { Team } from '../../../battle/hero.ts';
import { playMatch } from '../../../battle/match.ts';
import { randomTeam } from '../../../battle/team.ts';
import { changeSize } from './change.ts';
import { decidingPair, pairWinner } from './deciding-pair.ts';
import { reviewHindsight } from './hindsight.ts';
import { weighLuck, withTeam } from './luck.ts';

const anyReviewed = fc
  .tuple(
    fc.oneof(
      anyRoster(3, 6),
      fc.nat().map((seed) => closeRoster(6, String(seed))),
    ),
    fc.nat(),
    anyElement,
    anyLimit,
  )
  .map(([heroes, seed, environment, limit]) => {
    const random = createRandom(String(seed), 'teams');
    const teams = bySide(() => randomTeam(heroes, random));
    return { heroes, setup: { teams, environment, limit } };
  });

it('splits the engine’s result into score and luck, for either side', () => {
  fc.assert(
    fc.property(anySetup, (setup) => {
      const { results, result, score, luck } = weighLuck(setup, 'a');
      expect(results).toEqual(
        ELEMENTS.map((environment) => engineResult({ ...setup, environment })),
      );
      expect(result).toBe(engineResult(setup));
      expect(score + luck).toBeCloseTo(result, 12);
      expect(weighLuck(setup, 'b').luck).toBeCloseTo(-luck, 12);
    }),
    seeded(),
  );
});

it('names a pair that was fought, and for a win one that the winner took', () => {
  fc.assert(
    fc.property(anySetup, (setup) => {
      const match = playMatch(setup);
      const { pair } = decidingPair(match);
      expect(match.pairs).toContain(pair);
      if (match.winner !== 'draw') expect(pairWinner(pair)).toBe(match.winner);
    }),
    seeded(),
  );
});

it('finds the smallest change and the best answer that playing every team finds', () => {
  fc.assert(
    fc.property(anyReviewed, ({ heroes, setup }) => {
      const play = (team: Team) => ({
        size: changeSize(setup.teams.a, team),
        result: engineResult(withTeam(setup, 'a', team)),
        score: engineScore(team, setup.teams.b, setup.limit),
      });
      const played = play(setup.teams.a);
      const all = everyTeam(heroes).map(play);
      const noWorse = all.filter((one) => one.result >= played.result && one.score >= played.score);
      const mending = noWorse.filter(({ result }) => result > played.result);
      const better =
        mending.length > 0 ? mending : noWorse.filter((one) => one.score > played.score);
      better.sort((x, y) => x.size - y.size || y.result - x.result || y.score - x.score);

      const { change, answer } = reviewHindsight({ setup, heroes }, 'a');
      expect(change.alternative && play(change.alternative.team)).toEqual(better.at(0));
      expect(play(answer.alternative.team).score).toBe(Math.max(...all.map(({ score }) => score)));
      expect([change.exact, answer.exact]).toEqual([true, true]);

      const mirrored = { ...setup, teams: { a: setup.teams.b, b: setup.teams.a } };
      expect(reviewHindsight({ setup: mirrored, heroes }, 'b')).toEqual({ change, answer });
    }),
    seeded(40),
  );
});

import * as v from 'valibot';
import { expect, it } from 'vitest';
import { achievementsOf } from '../../../progress/achievements.ts';
import { bestsOf } from '../../../runs/bests.ts';
import { runSchema } from '../../../runs/run.ts';
import { diceSetup, exampleDice, playDiceFight } from '../../../testing/duel.ts';
import { firstSeeded, listed } from '../../../testing/runs.ts';
import { applyAction, start } from './game.ts';
import { DICE_DUEL } from './run.ts';

/** A game whose fights have these winners, such as "aab". */
function gameWon(winners, level, hints = 0) {
  const play = (seed) => {
    const setup = diceSetup(seed, { a: 'demon', b: 'elf' }, level);
    let { state, actions } = playDiceFight(start(setup), { a: 'greedy', b: 'random' });
    let won = state.winner;
    while (won.length < winners.length && state.outcome === null) {
      const fight = playDiceFight(applyAction(state, { next: 'dwarf' }).value.state, {
        a: 'greedy',
        b: 'random',
      });
      [state, actions, won] = [
        fight.state,
        [...actions, { next: 'dwarf' }, ...fight.actions],
        won + fight.state.winner,
      ];
    }
    return { won, run: exampleDice(setup, actions, hints) };
  };
  return listed(DICE_DUEL, firstSeeded(play, ({ won }) => won === winners).run);
}

it('keeps a best for each level, but none with a hint or between two players', () => {
  const games = [
    gameWon('aab', 'random'),
    gameWon('ab', 'random'),
    gameWon('a', 'perfect'),
    gameWon('aaa', 'perfect', 1),
    gameWon('b', 'greedy'),
    gameWon('aaa'),
  ];
  expect(bestsOf(DICE_DUEL, games).map(({ category, points }) => [category, points])).toEqual([
    ['random', 2],
    ['perfect', 1],
  ]);
  const progressIn = (some) =>
    Object.fromEntries(
      achievementsOf(DICE_DUEL.achievements, some).map(({ id, progress }) => [id, progress]),
    );
  const ended = games.map((game) =>
    game.outcome
      ? game
      : listed(DICE_DUEL, { ...game.run, actions: [...game.run.actions, 'abandon'] }),
  );
  expect(progressIn([games[2]])).toMatchObject({ 'beginners-luck': 1, outrolled: 0 });
  expect(progressIn(ended)).toMatchObject({
    'beginners-luck': 1,
    'hot-hand': 2,
    outrolled: 1,
    'full-house': 1,
  });
});

it('earns nothing between two players, and credits a streak to the side that made it', () => {
  const game = gameWon('bba');
  expect(game.summary).toMatchObject({
    longest: { side: 'b', streak: 2, champion: { name: 'Two' } },
    standing: { side: 'a', streak: 1, champion: { kind: 'dwarf' } },
  });
  expect(
    achievementsOf(DICE_DUEL.achievements, [game]).filter(({ progress }) => progress > 0),
  ).toEqual([]);
});

it('reads back what it stores, and refuses what is no action', () => {
  const { run } = gameWon('ab', 'greedy');
  expect(v.parse(runSchema(DICE_DUEL), JSON.parse(JSON.stringify(run)))).toEqual(run);
  for (const action of [{ strike: 7, guard: 1, focus: 1 }, { next: 'orc' }, 'flee']) {
    expect(v.is(runSchema(DICE_DUEL), { ...run, actions: [action] })).toBe(false);
  }
});

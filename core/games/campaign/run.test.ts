import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { listRun, runSchema, type Origin, type Run } from '../../runs/run.ts';
import { range, sum } from '../../shared/lists.ts';
import { firstSeeded, listed } from '../../testing/runs.ts';
import { outcomeOf, start } from './actions.ts';
import { playRun, randomBot, tactician, type Bot } from './bots/bot.ts';
import { strategist } from './bots/strategist.ts';
import { ACHIEVEMENTS, progressOf } from './progress.ts';
import { CAMPAIGN, DAILY_LEVEL, type CampaignShape } from './run.ts';
import { foughtIn, storyOf } from './story.ts';
import { scoreOf } from './summary.ts';
import { UNLOCK_IDS } from './unlocks.ts';

const MOMENT = { epochMs: 0, offset: 0 };

function played(bot: Bot, level: number, outcome: string, origin: Origin = 'fresh') {
  const journey = firstSeeded(
    (seed) => playRun(start({ seed, level }), bot),
    ({ state }) => outcomeOf(state) === outcome,
  );
  const { seed } = journey.state;
  const run: Run<CampaignShape> = {
    id: seed,
    variant: 'campaign',
    rules: 1,
    player: 'Ada',
    origin,
    started: MOMENT,
    played: MOMENT,
    setup: { seed, level, opened: UNLOCK_IDS },
    actions: journey.actions,
    hints: 0,
    hintedAt: null,
  };
  return { ...listed(CAMPAIGN, run), journey };
}

const won = played(strategist, 1, 'won');
const lost = played(randomBot, 1, 'lost');

describe('a stored run', () => {
  it('is read back, and replays to the same end', () => {
    const read = v.parse(runSchema(CAMPAIGN), JSON.parse(JSON.stringify(won.run)));
    expect(listed(CAMPAIGN, read)).toMatchObject({ outcome: 'won', summary: won.summary });
  });

  it('is refused if it is damaged or impossible', () => {
    expect(v.is(runSchema(CAMPAIGN), { ...won.run, setup: { ...won.run.setup, level: 11 } })).toBe(
      false,
    );
    expect(listRun(CAMPAIGN, { ...won.run, actions: won.run.actions.slice(1) }).ok).toBe(false);
  });
});

describe('progress', () => {
  const setUp = (level: number, runs: (typeof won)[], daily = false) =>
    CAMPAIGN.setUp({ level }, { seed: 'A', daily, progress: progressOf(runs) });

  it('opens the next level with a win, and not with a loss or a daily run', () => {
    expect(setUp(2, [lost])).toMatchObject({
      error: { message: 'Level 2 is not open yet. Win level 1 first.' },
    });
    expect(setUp(2, [lost, won]).ok).toBe(true);
    expect(setUp(3, [won]).ok).toBe(false);
    expect(setUp(2, [played(strategist, DAILY_LEVEL, 'won', 'daily')]).ok).toBe(false);
  });

  it('puts what is open into the setup, but gives everyone the same daily run', () => {
    expect(setUp(1, [])).toMatchObject({ value: { opened: [] } });
    expect(setUp(1, [won])).toMatchObject({
      value: { opened: expect.arrayContaining(['ancient-scroll']) },
    });
    expect(setUp(1, [], true)).toEqual(setUp(2, [won], true));
  });

  it('counts towards each unlock, and knows what has been met', () => {
    const { unlocks, met, beaten } = progressOf([won, lost]);
    expect(unlocks.find(({ id }) => id === 'charm')).toEqual({ id: 'charm', goal: 3, progress: 2 });
    expect(met.relics).toEqual(expect.arrayContaining([...won.summary.relics]));
    expect(met.bosses).toEqual(expect.arrayContaining([...beaten]));
    expect(won.summary.beaten).toHaveLength(3);
  });

  it('earns achievements', () => {
    const earned = (runs: (typeof won)[]) =>
      ACHIEVEMENTS.filter(({ goal, count }) => count(runs) >= goal).map(({ id }) => id);
    expect(earned([])).toEqual([]);
    expect(earned([won])).toEqual(expect.arrayContaining(['housebreaker', 'long-road']));
    expect(earned([won])).not.toContain('seasoned');
    expect(earned([played(strategist, 10, 'won')])).toEqual(
      expect.arrayContaining(['seasoned', 'legend']),
    );
    expect(earned([played(strategist, DAILY_LEVEL, 'won', 'daily')])).toContain('days-march');
  });
});

it('takes back no achievement as a run goes on', () => {
  const { actions } = won.run;
  const counts = actions.map((_, length) => {
    const soFar = listed(CAMPAIGN, { ...won.run, actions: actions.slice(0, length) });
    return ACHIEVEMENTS.map(({ count }) => count([soFar]));
  });
  for (const [index, { id }] of ACHIEVEMENTS.entries()) {
    const own = counts.map((all) => all[index]);
    expect(own, id).toEqual(own.toSorted((one, other) => one - other));
  }
});

describe('the ending', () => {
  it('adds up a score, to which the level adds', () => {
    const { lines, levelPercent, total } = scoreOf(played(strategist, 5, 'won').journey);
    expect(lines).toContainEqual({ id: 'bosses', count: 3, each: 150, points: 450 });
    expect([levelPercent, total]).toEqual([
      60,
      Math.round(1.6 * sum(lines.map(({ points }) => points))),
    ]);
    expect(scoreOf(lost.journey).lines.map(({ id }) => id)).not.toContain('coins');
    expect(CAMPAIGN.scoreOf(won)).toEqual({ category: '1', points: scoreOf(won.journey).total });
  });

  it('tells the story act by act', () => {
    const { founders, chapters, champion } = storyOf(won.journey);
    expect(founders).toHaveLength(3);
    expect(chapters.map(({ house }) => house)).toEqual(won.journey.state.houses);
    expect(chapters.map(({ stops, beaten }) => [stops.length, beaten])).toEqual(
      range(3).map(() => [5, true]),
    );
    expect(chapters.flatMap(({ battles }) => battles)).toHaveLength(foughtIn(won.journey).length);
    expect(won.summary.victors).toContain(champion?.hero);
  });

  it('has a story for a run that was abandoned at once', () => {
    const { summary } = listed(CAMPAIGN, { ...won.run, actions: ['abandon'] });
    expect(summary).toMatchObject({ score: 0, warband: [], topRank: 0 });
    const state = start(won.run.setup);
    expect(storyOf({ state, steps: [] })).toMatchObject({
      founders: [],
      champion: null,
      chapters: [{ tries: 0 }],
    });
  });
});

// A small sample of `npm run depth`. Its bands are wider, for its noise.
it.each([
  ['Random', 1, randomBot, 200, 0, 3],
  ['the Tactician', 1, tactician, 150, 17, 53],
  ['the Tactician', 10, tactician, 100, 0, 4],
  ['the Strategist', 1, strategist, 40, 85, 100],
  ['the Strategist', 10, strategist, 60, 12, 45],
])(
  'lets %s win its share at level %d',
  { timeout: 60_000 },
  (_name, level, bot, runs, least, most) => {
    const outcomes = range(runs).map((number) =>
      outcomeOf(playRun(start({ seed: `DEPTH-${number}`, level }), bot).state),
    );
    const percent = (100 * outcomes.filter((outcome) => outcome === 'won').length) / runs;
    expect(percent).toBeGreaterThanOrEqual(least);
    expect(percent).toBeLessThanOrEqual(most);
  },
);

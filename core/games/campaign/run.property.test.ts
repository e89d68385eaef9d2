import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bySlot, SLOTS } from '../../battle/hero.ts';
import { matchState } from '../../battle/state.ts';
import { itemAt, sum } from '../../shared/lists.ts';
import { createRandom } from '../../shared/random.ts';
import { SIDES } from '../../shared/sides.ts';
import { act } from '../../testing/campaign.ts';
import { seeded } from '../../testing/properties.ts';
import { applyAction, outcomeOf, start } from './actions.ts';
import { playRun, randomBot, tactician } from './bots/bot.ts';
import { strategist } from './bots/strategist.ts';
import { RELIC_IDS } from './content/relics.ts';
import { foresee, forecast } from './forecast.ts';
import { actionsIn } from './legality.ts';
import type { CampaignState } from './state.ts';
import { foughtIn, regretsOf } from './story.ts';
import { battlesOf, eventsOf } from './summary.ts';
import { isOpen, UNLOCK_IDS } from './unlocks.ts';

const anySetup = fc.record({
  seed: fc.nat().map(String),
  level: fc.integer({ min: 1, max: 10 }),
  opened: fc.subarray([...UNLOCK_IDS]),
});

/** Half of the runs start with a few relics, so that rare mixes come up, and runs go deep. */
const anyStart = fc
  .tuple(anySetup, fc.oneof(fc.constant([]), fc.subarray([...RELIC_IDS], { maxLength: 10 })))
  .map(([setup, given]): CampaignState => {
    const state = start(setup);
    const prizes = state.map.flat().map(({ encounter }) => encounter?.prize);
    return { ...state, relics: given.filter((id) => !prizes.includes(id)) };
  });

type Run = ReturnType<typeof playRun> & {
  readonly first: CampaignState;
  readonly states: CampaignState[];
};

function forAnyRun(check: (run: Run) => void, runs = 40): void {
  fc.assert(
    fc.property(anyStart, fc.constantFrom(randomBot, tactician), (first, bot) => {
      const run = playRun(first, bot);
      check({ ...run, first, states: [first, ...run.steps.map(({ state }) => state)] });
    }),
    seeded(runs),
  );
}

it('ends every run, with a legal action until then and none after', () => {
  forAnyRun(({ states, actions }) => {
    expect(actions.length).toBeLessThan(150);
    for (const state of states) expect(actionsIn(state).length > 0).toBe(outcomeOf(state) === null);
  }, 100);
});

it('accepts every action that it lists, and leaves the state as it was', () => {
  forAnyRun(({ states }) => {
    for (const state of states) {
      const before = JSON.stringify(state);
      expect(actionsIn(state).filter((action) => !applyAction(state, action).ok)).toEqual([]);
      expect(JSON.stringify(state)).toBe(before);
    }
  }, 10);
});

it('keeps a warband, its purse and its lives within bounds', () => {
  forAnyRun(({ states }) => {
    for (const { warband, coins, lives, relics } of states.slice(1)) {
      expect([3, 4, 5]).toContain(new Set(warband.map(({ id }) => id)).size);
      expect(
        warband.filter(
          ({ health, rank }) => !(health >= 1 && health <= 100 && rank >= 1 && rank <= 3),
        ),
      ).toEqual([]);
      expect(coins >= 0 && Number.isInteger(coins) && lives >= 0 && lives <= 5).toBe(true);
      expect(new Set(relics).size).toBe(relics.length);
    }
  }, 100);
});

it('offers nothing that has not been opened', () => {
  forAnyRun(({ first, states, steps }) => {
    const offered = states.flatMap(({ phase }) => (phase.kind === 'offers' ? phase.offers : []));
    const relics = [...offered.flatMap(({ changes }) => changes), ...eventsOf(steps)].flatMap(
      (change) => (change.kind === 'relic' ? [change.relic] : []),
    );
    expect(relics.filter((id) => !isOpen(id, first.opened))).toEqual([]);
  });
});

it('ends every battle by its limit, in whole numbers that its events account for', () => {
  forAnyRun(({ steps }) => {
    for (const { match } of battlesOf(steps)) {
      expect(match.ticks).toBeLessThanOrEqual(match.setup.limit);
      const figures = [
        ...match.blows.flatMap(({ tick, damage, healthLeft }) => [tick, damage, healthLeft]),
        ...match.events.flatMap(({ amount, value }) => [amount, value]),
      ];
      expect(figures.filter((figure) => !Number.isInteger(figure))).toEqual([]);
      const end = { slot: match.pairs.at(-1)?.slot ?? 0, landed: match.blows.length, over: true };
      const { fighters } = matchState(match, end);
      for (const side of SIDES) {
        expect(SLOTS.map((slot) => fighters[side][slot].health)).toEqual(
          match.fighters[side].map(({ healthLeft }) => healthLeft),
        );
      }
    }
  });
});

it('forecasts the battle that is then fought, and the wounds that it leaves', () => {
  forAnyRun((run) => {
    for (const { before, battle, step } of foughtIn(run)) {
      const { lineup, encounter, result } = battle;
      const chances = forecast(before, { type: 'fight', lineup });
      const seen = foresee(before, lineup);
      expect(chances).toEqual({ win: seen?.win, draw: seen?.draw, loss: seen?.loss });
      expect(sum(Object.values(chances ?? {}))).toBeCloseTo(1);
      if (encounter.environment && !encounter.orderHidden) expect(chances?.[result]).toBe(1);
      expect(seen?.cases.map((one) => JSON.stringify(one.battle))).toContain(
        JSON.stringify(battle),
      );
      const { warband } = itemAt(run.steps, step).state;
      seen?.after.forEach(({ health: { least, most } }, place) => {
        const { health } = itemAt(warband, place);
        expect(health >= least && health <= most).toBe(true);
      });
    }
  });
});

it('replays the same from its actions, also when its state has been through JSON', () => {
  forAnyRun(({ first, actions, steps }) => {
    let state = first;
    actions.forEach((action, place) => {
      const step = act(JSON.parse(JSON.stringify(state)), JSON.parse(JSON.stringify(action)));
      expect(JSON.stringify(step)).toBe(JSON.stringify(steps[place]));
      state = step.state;
    });
  }, 20);
});

it('names a better line-up for just those battles that another would have won', () => {
  forAnyRun((run) => {
    const regrets = regretsOf(run);
    for (const { before, battle, step } of foughtIn(run).filter(
      (one) => one.battle.result !== 'win',
    )) {
      const others = battlesOf(actionsIn(before).map((action) => act(before, action)));
      const regret = regrets.find((one) => one.step === step);
      expect(regret?.better.result === 'win').toBe(others.some(({ result }) => result === 'win'));
      if (!regret) continue;
      const lineup = bySlot((slot) => regret.better.lineup[slot]);
      expect(battlesOf([act(before, { type: 'fight', lineup })])).toEqual([regret.better]);
      expect(regret.better.result).not.toBe(battle.result);
    }
  }, 12);
});

it('lets no bot see a draw: another seed for what is still to be drawn changes no choice', () => {
  forAnyRun(({ states }) => {
    for (const state of states.slice(0, -1)) {
      for (const bot of [tactician, strategist]) {
        const choose = (seed: string) => bot({ ...state, seed }, createRandom('BOT', 'bot'));
        expect(choose('ANOTHER')).toEqual(choose(state.seed));
      }
    }
  }, 8);
});

import { describe, expect, it } from 'vitest';
import { itemAt, range, sum } from '../../../shared/lists.ts';
import { createRandom } from '../../../shared/random.ts';
import { bySide, otherSide, type Sides } from '../../../shared/sides.ts';
import { STOCK_HEROES, stockTeam } from '../../../testing/arena.ts';
import { closeRoster, everyTeam, namesOf, solved, UNHURRIED } from '../../../testing/solver.ts';
import { draftPicks, nextTurn } from '../draft.ts';
import { ELEMENTS } from '../../../battle/elements.ts';
import { bySlot, type Team } from '../../../battle/hero.ts';
import { playMatch } from '../../../battle/match.ts';
import { NPC_LEVELS, type NpcLevel } from '../players.ts';
import type { Draft } from '../record.ts';
import { npcDraftStep, npcOrder, npcTeam, veteranTeams, type NpcView } from './npc.ts';
import { evenMix, scoreAgainstMix, teamScore } from './odds.ts';
import { ordersOf, solveOrders } from './orders.ts';

const limit = 1000;
const { mix } = solved(STOCK_HEROES);
const allTeams = everyTeam(STOCK_HEROES);

function view(level: NpcLevel, seed: string, earlier: readonly Team[] = []): NpcView {
  const habits = earlier.map((team) => team.map(({ name }) => name));
  return { level, heroes: STOCK_HEROES, limit, seed, habits };
}

function pick(level: NpcLevel, seed: string, habits?: readonly Team[]): Team {
  return npcTeam(view(level, seed, habits), () => mix);
}

/** Side A's average over matches of the real engine. */
function tournament(matches: number, teamsFor: (match: number) => Sides<Team>): number {
  const random = createRandom('tournament', 'environment');
  const scores = range(matches).map((match) => {
    const setup = { teams: teamsFor(match), environment: random.pick(ELEMENTS), limit };
    return { a: 1, draw: 0, b: -1 }[playMatch(setup).winner];
  });
  return sum(scores) / matches;
}

function draftBetween(views: Sides<NpcView>): Sides<Team> {
  let draft: Draft = { first: 'a', steps: [] };
  for (let turn = nextTurn(draft); turn; turn = nextTurn(draft)) {
    const name = npcDraftStep(views[turn.side], draft, UNHURRIED);
    draft = { ...draft, steps: [...draft.steps, name] };
  }
  const picks = draftPicks(draft, STOCK_HEROES);
  return bySide((side) => bySlot((slot) => itemAt(picks[side], slot)));
}

describe('a secret pick', () => {
  it.each(NPC_LEVELS)('by %s follows from its seed, even with only three heroes', (level) => {
    const heroes = closeRoster(3, 'few');
    const choose = (): Team => npcTeam({ ...view(level, 's'), heroes }, () => solved(heroes).mix);
    expect(new Set(choose())).toEqual(new Set(heroes));
    expect(choose()).toEqual(choose());
  });

  it('by the Veteran is one of at least 20 teams that each score 0.3 against Random', () => {
    const teams = veteranTeams(STOCK_HEROES, limit);
    const scores = teams.map((team) => scoreAgainstMix(team, evenMix(allTeams), limit));
    expect(new Set(teams.map(namesOf)).size).toBeGreaterThanOrEqual(20);
    expect(Math.min(...scores)).toBeGreaterThanOrEqual(0.3);
  });

  it('by the Master is drawn from a mix that loses to no team', () => {
    const picks = new Set(range(50).map((seed) => namesOf(pick('master', `${seed}`))));
    expect(picks).toEqual(new Set(mix.map(({ team }) => namesOf(team))));
    const scores = allTeams.map((enemy) =>
      sum(mix.map(({ team, weight }) => weight * teamScore(team, enemy, limit))),
    );
    expect(Math.min(...scores)).toBeGreaterThanOrEqual(-1e-7);
  });

  it.each(['veteran', 'master', 'rival'] as const)(
    'by %s beats Random in a tournament',
    (level) => {
      const teamsFor = (match: number): Sides<Team> => ({
        a: pick(level, `a${match}`),
        b: pick('random', `b${match}`),
      });
      expect(tournament(200, teamsFor)).toBeGreaterThan(0.3);
    },
  );

  it.each(
    [
      stockTeam('Troll', 'Ursa', 'Luna'),
      stockTeam('Luna', 'Troll', 'Naga Siren'),
      stockTeam('Treant Protector', 'Lanaya', 'Troll'),
    ].map((team) => ({ team, name: namesOf(team) })),
  )('by the Rival punishes $name, repeated', ({ team }) => {
    const teamsFor = (match: number): Sides<Team> => ({
      a: pick(
        'rival',
        `${match}`,
        range(match).map(() => team),
      ),
      b: team,
    });
    expect(tournament(40, teamsFor)).toBeGreaterThan(0.85);
  });

  it('by the Rival follows a change of habit, and forgets heroes that are gone', () => {
    const old = stockTeam('Troll', 'Ursa', 'Luna');
    const latest = stockTeam('Ursa', 'Luna', 'Troll');
    const gone = bySlot((slot) => itemAt(closeRoster(3, 'gone'), slot));
    const habits = [gone, ...range(8).map(() => latest), ...range(50).map(() => old)];
    expect(teamScore(pick('rival', 'change', habits), latest, limit)).toBe(1);
  });
});

describe('a Draft', () => {
  it.each(NPC_LEVELS)('keeps the Master its full value against %s', (level) => {
    for (const seed of ['one', 'two', 'three']) {
      const first = draftBetween({ a: view('master', seed), b: view(level, seed) });
      expect(solveOrders(first.a, first.b, limit).value).toBeGreaterThan(0.176 - 1e-7);
      const second = draftBetween({ a: view(level, seed), b: view('master', seed) });
      expect(solveOrders(second.a, second.b, limit).value).toBeLessThan(0.176 + 1e-7);
    }
  });

  it('is won by the Veteran against Random', () => {
    const teamsFor = (match: number): Sides<Team> => {
      const views = { a: view('veteran', `a${match}`), b: view('random', `b${match}`) };
      const trios = draftBetween(views);
      return bySide((side) => npcOrder(views[side], trios[side], trios[otherSide(side)]));
    };
    expect(tournament(200, teamsFor)).toBeGreaterThan(0.3);
  });

  const own = stockTeam('Ursa', 'Lanaya', 'Naga Siren');
  const enemy = stockTeam('Luna', 'Gondar', 'Treant Protector');

  it("ends with the Master's order drawn from the best mix of orders", () => {
    const orders = range(200).map((seed) => npcOrder(view('master', `${seed}`), own, enemy));
    const best = solveOrders(own, enemy, limit).own.map(({ team }) => namesOf(team));
    expect(new Set(orders.map(namesOf))).toEqual(new Set(best));
  });

  it("ends with the Rival's best answer to the player's usual order", () => {
    for (const usual of ordersOf(enemy)) {
      const order = npcOrder(view('rival', 'order', [usual, usual, usual]), own, enemy);
      const scores = ordersOf(own).map((team) => teamScore(team, usual, limit));
      expect(teamScore(order, usual, limit)).toBe(Math.max(...scores));
    }
  });
});

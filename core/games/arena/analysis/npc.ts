import { itemAt, range } from '../../../shared/lists.ts';
import { createRandom, type Random } from '../../../shared/random.ts';
import { openHeroes } from '../draft.ts';
import type { Hero, Team } from '../../../battle/hero.ts';
import type { NpcLevel } from '../players.ts';
import type { Draft } from '../record.ts';
import { randomTeam } from '../../../battle/team.ts';
import { drawnNpcTeam, npcPickChance } from '../npc-draw.ts';
import { bestAnswers, type ScoredTeam } from './answers.ts';
import { searchDraft } from './draft-search.ts';
import { fondnessFor, predictOrder, predictTeam, recallHabits } from './habits.ts';
import { drawFromMix, evenMix, scoreAgainstMix, type Mix } from './odds.ts';
import { ordersOf, solveOrders } from './orders.ts';
import { strongestHeroes, rankHeroes } from './strength.ts';
import type { Watch } from './watch.ts';

/** All that an NPC knows. The player's pick and the environment are not in it. */
export interface NpcView {
  readonly level: NpcLevel;
  readonly heroes: readonly Hero[];
  readonly limit: number;
  readonly seed: string;
  /** The names in the player's earlier teams, newest first. Only the Rival reads them. */
  readonly habits: readonly (readonly string[])[];
}

const VETERAN = {
  heroes: 20,
  sparringTeams: 200,
  mostTeams: 60,
  shareOfTeams: 0.1,
  draftChoices: 3,
};

/** How many matches' worth of weight the Rival gives to the player's doing something new. */
const RIVAL_SURPRISE = 0.25;
const RIVAL_SHORTLIST = 12;

/** The Rival gives up this much score to stay unpredictable, or to deny a favorite hero. */
const RIVAL_SLACK = 0.05;

function nearBest(ranked: readonly ScoredTeam[], slack: number): Team[] {
  const best = Math.max(...ranked.map(({ score }) => score));
  return ranked.filter(({ score }) => score >= best - slack).map(({ team }) => team);
}

/** The teams that do best against random picks. They depend on the roster and the limit alone. */
export function veteranTeams(heroes: readonly Hero[], limit: number): Team[] {
  const random = createRandom('veteran', 'sparring');
  const pool = strongestHeroes(heroes, limit, VETERAN.heroes);
  const sparring = evenMix(range(VETERAN.sparringTeams).map(() => randomTeam(pool, random)));
  const { teams } = bestAnswers(pool, limit, sparring, Infinity);
  const count = Math.min(VETERAN.mostTeams, Math.ceil(teams.length * VETERAN.shareOfTeams));
  return teams.slice(0, count).map(({ team }) => team);
}

/** A secret pick. `unbeatableMix` is called only by the levels that need it. */
export function npcTeam(view: NpcView, unbeatableMix: () => Mix): Team {
  const { level, heroes, limit } = view;
  const drawn = drawnNpcTeam(view);
  if (drawn) return drawn;
  const random = npcPickChance(view);
  if (level === 'veteran') return random.pick(veteranTeams(heroes, limit));
  const habits = level === 'rival' ? recallHabits(view.habits, heroes) : [];
  if (habits.length === 0) return drawFromMix(unbeatableMix(), random);
  const expected = predictTeam(habits, unbeatableMix(), RIVAL_SURPRISE);
  const { teams } = bestAnswers(heroes, limit, expected, RIVAL_SHORTLIST);
  return random.pick(nearBest(teams, RIVAL_SLACK));
}

/** The name of the hero to ban or pick next. */
export function npcDraftStep(view: NpcView, draft: Draft, watch: Watch): string {
  const { level, heroes, limit } = view;
  const random = createRandom(view.seed, `npc draft step ${draft.steps.length}`);
  const open = openHeroes(draft, heroes);
  if (level === 'random') return random.pick(open).name;
  if (level === 'veteran') {
    return random.pick(rankHeroes(open, limit).slice(0, VETERAN.draftChoices)).name;
  }
  const { options } = searchDraft(heroes, limit, draft, watch);
  const habits = level === 'rival' ? recallHabits(view.habits, heroes) : [];
  const floor = itemAt(options, 0).value - (habits.length > 0 ? RIVAL_SLACK : 0);
  const good = options.filter(({ value }) => value >= floor).map(({ name }) => name);
  const fondest = Math.max(...good.map((name) => fondnessFor(name, habits)));
  return random.pick(good.filter((name) => fondnessFor(name, habits) === fondest));
}

function bestOrder(own: Team, expected: Mix, limit: number, random: Random): Team {
  const scored = ordersOf(own).map((team) => ({
    team,
    score: scoreAgainstMix(team, expected, limit),
  }));
  return random.pick(nearBest(scored, 0));
}

/** The secret order after a Draft. `enemy` is the player's three as drafted, which is open. */
export function npcOrder(view: NpcView, own: Team, enemy: Team): Team {
  const { level, heroes, limit } = view;
  const random = createRandom(view.seed, 'npc order');
  if (level === 'random') return random.pick(ordersOf(own));
  if (level === 'veteran') return bestOrder(own, evenMix(ordersOf(enemy)), limit, random);
  const habits = level === 'rival' ? recallHabits(view.habits, heroes) : [];
  if (enemy.some(({ name }) => fondnessFor(name, habits) > 0)) {
    return bestOrder(own, predictOrder(enemy, habits), limit, random);
  }
  return drawFromMix(solveOrders(own, enemy, limit).own, random);
}

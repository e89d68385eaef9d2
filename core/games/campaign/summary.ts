import type { Element } from '../../battle/elements.ts';
import { TEAM_SIZE } from '../../battle/hero.ts';
import { distinct, itemAt, sum } from '../../shared/lists.ts';
import { isBoss, type BossId, type HeroId } from './content/heroes.ts';
import type { RelicId } from './content/relics.ts';
import type { ShrineId } from './content/shrines.ts';
import { felledBoss } from './fight.ts';
import type { Battle, CampaignEvent, CampaignState, CampaignStep, EnemyId } from './state.ts';
import type { FightKind } from './tables.ts';

/** Where a run stands, and each step that led there. */
export interface Journey {
  readonly state: CampaignState;
  readonly steps: readonly CampaignStep[];
}

export function eventsOf(steps: readonly CampaignStep[]): CampaignEvent[] {
  return steps.flatMap(({ events }) => events);
}

export function battlesOf(steps: readonly CampaignStep[]): Battle[] {
  return eventsOf(steps).flatMap((event) => (event.kind === 'battle' ? [event.battle] : []));
}

export function bargainsIn(events: readonly CampaignEvent[]): ShrineId[] {
  return events.flatMap((event) => (event.kind === 'take' ? (event.shrine ?? []) : []));
}

const POINTS = {
  battles: 20,
  elites: 50,
  bosses: 150,
  felled: 50,
  flawless: 15,
  victory: 500,
  lives: 100,
  coins: 1,
};
const PERCENT_PER_LEVEL = 15;

export interface ScoreLine {
  readonly id: keyof typeof POINTS;
  readonly count: number;
  readonly each: number;
  readonly points: number;
}

export interface RunScore {
  /** Those that count anything. Lives and coins count only in a won run. */
  readonly lines: readonly ScoreLine[];
  /** What the level adds, as a percentage and in points. */
  readonly levelPercent: number;
  readonly levelPoints: number;
  readonly total: number;
}

function winsOf(steps: readonly CampaignStep[]): Battle[] {
  return battlesOf(steps).filter(({ result }) => result === 'win');
}

function countOf(wins: readonly Battle[], kind: FightKind): number {
  return wins.filter(({ encounter }) => encounter.kind === kind).length;
}

export function scoreOf({ state, steps }: Journey): RunScore {
  const wins = winsOf(steps);
  const victory = Number(state.phase.kind === 'over' && state.phase.outcome === 'won');
  const counts: Record<ScoreLine['id'], number> = {
    battles: countOf(wins, 'battle'),
    elites: countOf(wins, 'elite'),
    bosses: countOf(wins, 'boss'),
    felled: wins.filter(felledBoss).length,
    flawless: wins.filter(({ match }) => match.survivors.a === TEAM_SIZE).length,
    victory,
    lives: victory * state.lives,
    coins: victory * state.coins,
  };
  const lines = (Object.keys(POINTS) as ScoreLine['id'][])
    .map((id) => ({ id, count: counts[id], each: POINTS[id], points: counts[id] * POINTS[id] }))
    .filter(({ count }) => count > 0);
  const points = sum(lines.map((line) => line.points));
  const levelPercent = (state.level - 1) * PERCENT_PER_LEVEL;
  const levelPoints = Math.round((points * levelPercent) / 100);
  return { lines, levelPercent, levelPoints, total: points + levelPoints };
}

/** What has been seen, whether or not it was taken. */
export interface Met {
  readonly heroes: readonly HeroId[];
  readonly relics: readonly RelicId[];
  readonly bosses: readonly BossId[];
  readonly shrines: readonly ShrineId[];
}

/** As much of a run as lists, bests, the codex and achievements need. */
export interface CampaignSummary {
  readonly level: number;
  /** Where it stands or ended: the act from 0, its land, and how many of its stops were reached. */
  readonly act: number;
  readonly house: Element;
  readonly stops: number;
  readonly score: number;
  readonly lives: number;
  readonly warband: readonly { readonly id: HeroId; readonly rank: number }[];
  readonly relics: readonly RelicId[];
  readonly wins: number;
  readonly elites: number;
  /** Battles that were lost or drawn. */
  readonly setbacks: number;
  readonly beaten: readonly BossId[];
  readonly bargains: readonly ShrineId[];
  /** The heroes that have fought in a victory. */
  readonly victors: readonly HeroId[];
  readonly topRank: number;
  readonly mostCoins: number;
  readonly mostRelics: number;
  /** In ticks, with every pair decided. */
  readonly fastestWin: number | null;
  /** Bosses beaten by three heroes of one element, and by a warband of only three. */
  readonly kinBosses: number;
  readonly trioBosses: number;
  readonly met: Met;
}

function metIn({ state, steps }: Journey): Met {
  const figures = new Set<EnemyId>();
  const relics = new Set<RelicId>();
  for (const { phase, warband } of [state, ...steps.map((step) => step.state)]) {
    for (const { id } of warband) figures.add(id);
    if (phase.kind === 'battle') {
      for (const id of phase.encounter.enemies) figures.add(id);
      if (phase.encounter.prize) relics.add(phase.encounter.prize);
    }
    if (phase.kind !== 'offers') continue;
    for (const change of phase.offers.flatMap(({ changes }) => changes)) {
      if (change.kind === 'recruit') figures.add(change.hero);
      if (change.kind === 'relic') relics.add(change.relic);
    }
  }
  return {
    heroes: [...figures].filter((id) => !isBoss(id)),
    relics: [...relics],
    bosses: [...figures].filter(isBoss),
    shrines: state.shrines,
  };
}

export function summarize(journey: Journey): CampaignSummary {
  const { state, steps } = journey;
  const states = [state, ...steps.map((step) => step.state)];
  const wins = winsOf(steps);
  const bossWins = wins.filter(({ encounter }) => encounter.boss);
  const ticks = wins.filter(({ match }) => !match.timedOut).map(({ match }) => match.ticks);
  const trios = steps.filter((step) => step.state.warband.length === TEAM_SIZE);
  return {
    level: state.level,
    act: state.act,
    house: itemAt(state.houses, state.act),
    stops: state.path.length,
    score: scoreOf(journey).total,
    lives: state.lives,
    warband: state.warband.map(({ id, rank }) => ({ id, rank })),
    relics: state.relics,
    wins: wins.length,
    elites: countOf(wins, 'elite'),
    setbacks: battlesOf(steps).length - wins.length,
    beaten: bossWins.flatMap(({ encounter }) => encounter.boss ?? []),
    bargains: bargainsIn(eventsOf(steps)),
    victors: distinct(wins.flatMap(({ lineup }) => lineup)),
    topRank: Math.max(0, ...states.flatMap(({ warband }) => warband.map(({ rank }) => rank))),
    mostCoins: Math.max(...states.map(({ coins }) => coins)),
    mostRelics: Math.max(...states.map(({ relics }) => relics.length)),
    fastestWin: ticks.length > 0 ? Math.min(...ticks) : null,
    kinBosses: bossWins.filter(
      ({ match }) => distinct(match.setup.teams.a.map(({ element }) => element)).length === 1,
    ).length,
    trioBosses: countOf(winsOf(trios), 'boss'),
    met: metIn(journey),
  };
}

import type { Element } from '../../battle/elements.ts';
import { bySlot, type Slot, type Trio } from '../../battle/hero.ts';
import { playPairWith, settleWith, type Fighter, type Match } from '../../battle/match.ts';
import { endOf, pairEnd, type PairEnd } from '../../battle/race.ts';
import { arrange, resultOf, teamOf } from './arrange.ts';
import { battlefieldOf, type Battlefield, type Scenario } from './battlefield.ts';
import { Turn } from './changes.ts';
import type { HeroId } from './content/heroes.ts';
import { costsLife, percentLeft, playBattle, settle } from './fight.ts';
import { refusalOf } from './legality.ts';
import type {
  Battle,
  BattlePhase,
  BattleResult,
  CampaignAction,
  CampaignEvent,
  CampaignState,
  EnemyId,
  Lineup,
} from './state.ts';

/** Chances from 0 to 1. */
export type Forecast = Readonly<Record<BattleResult, number>>;

/** A state's battlefield is asked for again with every line-up. */
const fields = new WeakMap<CampaignState, Battlefield>();

export function fieldOf(state: CampaignState, { encounter, tries }: BattlePhase): Battlefield {
  const field = fields.get(state) ?? battlefieldOf(state, encounter, tries);
  fields.set(state, field);
  return field;
}

function shareOf<Item>(items: readonly Item[], wanted: Item): number {
  return items.filter((item) => item === wanted).length / items.length;
}

function chancesOf(results: readonly BattleResult[]): Forecast {
  return {
    win: shareOf(results, 'win'),
    draw: shareOf(results, 'draw'),
    loss: shareOf(results, 'loss'),
  };
}

/** The exact chances of a legal line-up, and undefined for any other action. */
export function forecast(
  state: CampaignState,
  action: CampaignAction | 'abandon',
): Forecast | undefined {
  const { phase } = state;
  if (phase.kind !== 'battle' || action === 'abandon') return undefined;
  if (refusalOf(state, action) || action.type !== 'fight') return undefined;
  const field = fieldOf(state, phase);
  const team = teamOf(field, action.lineup);
  return chancesOf(
    field.scenarios.map((scenario) =>
      resultOf(field, settleWith(...arrange(field, team, scenario)).end.winner),
    ),
  );
}

/** The least and the most that a figure can be. They are equal where nothing is hidden. */
export interface Span {
  readonly least: number;
  readonly most: number;
}

function spanOf(values: readonly number[]): Span {
  return { least: Math.min(...values), most: Math.max(...values) };
}

/** For the warband's hero. A pair is `unfought` if the time runs out before it opens. */
export type PairResult = PairEnd | 'unfought';

/** One way that a pair can go. Its fighters hold every factor, with its reason. */
export interface PairCase {
  readonly environment: Element;
  readonly enemy: EnemyId;
  readonly result: PairResult;
  readonly own: Fighter;
  readonly foe: Fighter;
}

export interface PairForecast {
  /** Equally likely. There is one where nothing is hidden. */
  readonly cases: readonly PairCase[];
  readonly chances: Readonly<Record<PairResult, number>>;
  /** The result, if it is the same in every case. */
  readonly certain: PairResult | null;
  /** Percentages of full health, as the pair ends. */
  readonly healthLeft: Span;
  readonly foeHealthLeft: Span;
}

function caseOf(match: Match, slot: Slot, enemy: EnemyId): PairCase {
  return {
    environment: match.setup.environment,
    enemy,
    result: match.pairs.some((pair) => pair.slot === slot) ? pairEnd(match, slot) : 'unfought',
    own: match.fighters.a[slot],
    foe: match.fighters.b[slot],
  };
}

function summarize(cases: readonly PairCase[]): PairForecast {
  const results = cases.map(({ result }) => result);
  const left = ({ healthLeft, stats }: Fighter): number => percentLeft(healthLeft, stats.health);
  return {
    cases,
    chances: {
      won: shareOf(results, 'won'),
      lost: shareOf(results, 'lost'),
      'both-fall': shareOf(results, 'both-fall'),
      'out-of-time': shareOf(results, 'out-of-time'),
      unfought: shareOf(results, 'unfought'),
    },
    certain: results.find((result) => shareOf(results, result) === 1) ?? null,
    healthLeft: spanOf(cases.map(({ own }) => left(own))),
    foeHealthLeft: spanOf(cases.map(({ foe }) => left(foe))),
  };
}

/** A relic that sets the environment leaves only the order hidden. */
function distinctScenarios({ scenarios, climate }: Battlefield): readonly Scenario[] {
  if (!climate) return scenarios;
  return scenarios.filter(({ environment }) => environment === scenarios[0]?.environment);
}

export interface GridRow {
  readonly hero: HeroId;
  /** Against each enemy, in the order shown. */
  readonly cells: Trio<PairForecast>;
}

/**
 * Each hero of the warband against each enemy: with its wounds, traits and relics, but with no
 * teammates, and nothing from the pairs before. Empty where no battle waits.
 */
export function gridOf(state: CampaignState): GridRow[] {
  if (state.phase.kind !== 'battle') return [];
  const field = fieldOf(state, state.phase);
  return field.warband.map((one) => ({
    hero: one.id,
    cells: bySlot((shown) => {
      const enemy = field.enemies[shown];
      const cases = distinctScenarios(field).map((scenario): PairCase => {
        const slot = scenario.enemies.indexOf(enemy) as Slot;
        const [setup, extras] = arrange(field, [one, one, one], scenario);
        const { a: own, b: foe } = playPairWith(setup, extras, slot);
        const result = endOf({ a: own.healthLeft === 0, b: foe.healthLeft === 0 });
        return { environment: setup.environment, enemy: enemy.id, result, own, foe };
      });
      return summarize(cases);
    }),
  }));
}

/** One way that a battle can go, and what would follow before any reward. */
export interface BattleCase {
  readonly battle: Battle;
  readonly events: readonly CampaignEvent[];
}

export interface LineupForecast extends Forecast {
  /** Equally likely. There is one where nothing is hidden. */
  readonly cases: readonly BattleCase[];
  readonly pairs: Trio<PairForecast>;
  /** The chance that it costs a life. */
  readonly risk: number;
  /** The health of each hero of the warband once it has recovered, in the warband's order. */
  readonly after: readonly { readonly hero: HeroId; readonly health: Span }[];
}

/** All that a line-up would bring. Undefined unless it can be fought now. */
export function foresee(state: CampaignState, lineup: Lineup): LineupForecast | undefined {
  const { phase } = state;
  if (phase.kind !== 'battle' || refusalOf(state, { type: 'fight', lineup })) return undefined;
  const field = fieldOf(state, phase);
  const played = distinctScenarios(field).map((scenario) => {
    const battle = playBattle(field, phase.encounter, lineup, scenario);
    const turn = new Turn(state);
    settle(turn, battle);
    return { battle, turn };
  });
  const battles = played.map(({ battle }) => battle);
  return {
    ...chancesOf(battles.map(({ result }) => result)),
    cases: played.map(({ battle, turn }) => ({ battle, events: turn.events })),
    pairs: bySlot((slot) =>
      summarize(battles.map(({ match, enemies }) => caseOf(match, slot, enemies[slot]))),
    ),
    risk: shareOf(battles.map(costsLife), true),
    after: state.warband.map(({ id }, place) => ({
      hero: id,
      health: spanOf(played.map(({ turn }) => turn.state.warband[place]?.health ?? 0)),
    })),
  };
}

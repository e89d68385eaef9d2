import { SLOTS, type Trio } from '../../../battle/hero.ts';
import { settleWith } from '../../../battle/match.ts';
import type { Combatant } from '../../../battle/powers.ts';
import { teamsOf } from '../../../battle/team.ts';
import { itemAt, range } from '../../../shared/lists.ts';
import { arrange, resultOf } from '../arrange.ts';
import { battlefieldOf, type Battlefield, type Scenario } from '../battlefield.ts';
import { mendingParts, recoveryParts } from '../fight.ts';
import { totalOf } from '../sources.ts';
import type { BattleResult, CampaignState, Encounter, Lineup } from '../state.ts';
import { healthWeights, lifeWorth, victoryWorth } from './worth.ts';

/** Three places in the warband. */
export type Places = Trio<number>;

/** How a line-up ends: the share of its health that each fighter keeps. */
export interface Trial {
  readonly result: BattleResult;
  readonly own: readonly number[];
  readonly foe: readonly number[];
}

function sharesKept(team: Trio<Combatant>): number[] {
  return team.map(({ health, fullHealth }) => health / fullHealth);
}

export function tryOut(
  field: Battlefield,
  [first, second, third]: Places,
  scenario: Scenario,
): Trial {
  const { warband } = field;
  const team = [itemAt(warband, first), itemAt(warband, second), itemAt(warband, third)] as const;
  const { end, fighters } = settleWith(...arrange(field, team, scenario));
  return {
    result: resultOf(field, end.winner),
    own: sharesKept(fighters.a),
    foe: sharesKept(fighters.b),
  };
}

/** By the warband's size. */
const ALL_PLACES = range(6).map((size) => teamsOf(range(size)));

/** Of the line-ups that look best, how many are played out once one is sure to win. */
const SHORTLIST = 8;

export interface Plan {
  readonly lineup: Lineup;
  /** What the battle is expected to add to the run's worth, or take from it. */
  readonly worth: number;
}

/** What the wounds that a line-up ends with are worth, once everyone has recovered. */
function healthJudge(
  state: CampaignState,
  encounter: Encounter,
): (places: Places, own: readonly number[]) => number {
  const { warband } = state;
  const weights = healthWeights(state, encounter.kind === 'boss' ? 'after-boss' : 'on-road');
  const [recovery, rest] = [
    totalOf(recoveryParts(state, true)),
    totalOf(recoveryParts(state, false)),
  ];
  const mends = warband.map(({ id }) => totalOf(mendingParts(state, [id])));
  return (places, own) => {
    const mended = (mends[places[0]] ?? 0) + (mends[places[1]] ?? 0) + (mends[places[2]] ?? 0);
    let worth = 0;
    warband.forEach(({ health }, place) => {
      const slot = places.indexOf(place);
      const after = slot === -1 ? health + rest : (own[slot] ?? 0) * 100 + recovery;
      worth += (weights[place] ?? 0) * (Math.min(100, after + mended) - health);
    });
    return worth;
  };
}

/**
 * The line-up that is worth most, of at most `effort` played out. One match for each hero puts every
 * hero in every slot, which is enough to guess at all sixty, and so to try the likeliest first.
 */
export function planBattle(
  state: CampaignState,
  encounter: Encounter,
  tries: number,
  effort = Infinity,
): Plan {
  const field = battlefieldOf(state, encounter, tries);
  const { scenarios } = field;
  const size = state.warband.length;
  const judge = healthJudge(state, encounter);
  const life = lifeWorth(state.lives);
  const stakes = {
    win: victoryWorth(state, encounter),
    draw: encounter.boss ? -life : 0,
    loss: -life,
  };

  const probes = range(size).map((first) =>
    tryOut(
      field,
      [first, (first + 1) % size, (first + 2) % size],
      itemAt(scenarios, first % scenarios.length),
    ),
  );
  const guesses = itemAt(ALL_PLACES, size).map((places) => {
    const own: number[] = [];
    const margins: number[] = [];
    for (const slot of SLOTS) {
      const probe = itemAt(probes, (places[slot] - slot + size) % size);
      own.push(probe.own[slot] ?? 0);
      margins.push((probe.own[slot] ?? 0) - (probe.foe[slot] ?? 0));
    }
    const [first = 0, second = 0, third = 0] = margins;
    const median = Math.max(Math.min(first, second), Math.min(Math.max(first, second), third));
    return { places, promise: Math.min(median, 0.1) + judge(places, own) };
  });
  guesses.sort((one, other) => other.promise - one.promise);

  let best = { places: itemAt(guesses, 0).places, worth: -Infinity, setbacks: scenarios.length };
  for (const [tried, { places }] of guesses.entries()) {
    if (tried >= effort || (best.setbacks === 0 && tried >= SHORTLIST)) break;
    let worth = 0;
    let setbacks = 0;
    for (const scenario of scenarios) {
      const { result, own } = tryOut(field, places, scenario);
      worth += (stakes[result] + judge(places, own)) / scenarios.length;
      if (result !== 'win' && ++setbacks > best.setbacks) break;
    }
    if (setbacks <= best.setbacks && worth > best.worth) best = { places, worth, setbacks };
  }
  const idAt = (place: number): Lineup[number] => itemAt(state.warband, place).id;
  return {
    lineup: [idAt(best.places[0]), idAt(best.places[1]), idAt(best.places[2])],
    worth: best.worth,
  };
}

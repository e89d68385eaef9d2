// What things are worth to the Strategist. The unit is strength: 0.1 is about 10% more attack for everyone.
import { sum } from '../../../shared/lists.ts';
import { relicOf } from '../content/relics.ts';
import { mendingParts } from '../fight.ts';
import { totalOf } from '../sources.ts';
import { hardshipOf, suffers, type CampaignState, type Encounter, type Member } from '../state.ts';
import { ACTS } from '../tables.ts';

const STOPS_PER_ACT = 5;

/** The share of the run's stops that lie ahead. */
export function shareAhead({ act, path }: CampaignState): number {
  return 1 - (act * STOPS_PER_ACT + path.length) / (ACTS * STOPS_PER_ACT);
}

const LIFE_WORTH = [0, 1, 0.25, 0.14, 0.09, 0.06];

/** Of the last of so many lives. */
export function lifeWorth(lives: number): number {
  return LIFE_WORTH[lives] ?? 0;
}

export function coinWorth(state: CampaignState): number {
  return 0.0011 * Math.min(1, Math.max(0, shareAhead(state) - 0.07) * 4);
}

export function victoryWorth(state: CampaignState, { kind }: Encounter): number {
  const reward = kind === 'elite' ? 0.16 : 0.065;
  return reward + state.tables.winnings[kind] * coinWorth(state);
}

/** How far a member has grown beyond a new recruit. */
export function growthOf({ rank, tempers, learned }: Member): number {
  let growth = 0.27 * (rank - 1) + (learned ? 0.2 : 0);
  for (const { stat, percent } of tempers) {
    if (stat !== 'defense') growth += (stat === 'speed' ? 100 - percent : percent - 100) / 100;
  }
  return growth;
}

/** What a percent of each member's health is worth: more in the strong, and more as the boss comes near. */
export function healthWeights(state: CampaignState, when: 'on-road' | 'after-boss'): number[] {
  const road = state.path.length >= STOPS_PER_ACT - 1 ? 0.45 : 0.28;
  const carried = hardshipOf(state, 'long-march') > 0 ? 0.08 : 0.01;
  const powers = state.warband.map((member) => Math.exp(1.5 * growthOf(member)));
  const scale = (when === 'on-road' ? road : carried) / 100 / sum(powers);
  return powers.map((power) => power * scale);
}

/** More heroes give more line-ups, and let the wounded rest. */
const DEPTH_WORTH = [0, 0, 0, 0, 0.1, 0.16];

function perksWorth(state: CampaignState): number {
  const each = state.relics.map((id) => {
    const relic = relicOf(state, id);
    const { roams = 0, freeRanks = 0, extraRewards = 0, discount = 0, plunder = 0 } = relic;
    const { reveals = 0, recovery = 0, rest = 0, refreshment = 0 } = relic;
    const growing =
      roams * 0.05 + freeRanks * 0.16 + extraRewards * 0.25 + discount * 0.003 + plunder * 0.0018;
    const steady = recovery * 0.004 + rest * 0.0015 + refreshment * 0.005;
    return growing * shareAhead(state) + steady + reveals * (suffers(state, 'fog') ? 0.04 : 0.01);
  });
  return sum(each);
}

/** All that a state is worth besides the warband's strength in battle. */
export function reservesWorth(state: CampaignState): number {
  const { warband, lives, coins, wrath, phase } = state;
  const healsNext = phase.kind === 'offers' && phase.venue === 'spoils';
  const weights = healthWeights(state, healsNext ? 'after-boss' : 'on-road');
  return (
    sum(warband.map(({ health }, place) => (health - 100) * (weights[place] ?? 0))) +
    sum(LIFE_WORTH.slice(0, lives + 1)) +
    (DEPTH_WORTH[warband.length] ?? 0) +
    coins * coinWorth(state) -
    wrath * (state.act === ACTS - 1 ? 0.018 : 0.008) +
    0.002 *
      totalOf(
        mendingParts(
          state,
          warband.map(({ id }) => id),
        ),
      ) +
    perksWorth(state)
  );
}

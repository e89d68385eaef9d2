import { bestOf, itemAt, sum } from '../../../shared/lists.ts';
import { battlefieldOf } from '../battlefield.ts';
import { accept, newMember, takersOf } from '../changes.ts';
import type { HeroId } from '../content/heroes.ts';
import { perkOf } from '../content/relics.ts';
import { actionsIn } from '../legality.ts';
import { lanesAhead } from '../map.ts';
import {
  memberOf,
  type CampaignAction,
  type CampaignState,
  type Offer,
  type OffersPhase,
  type Stop,
} from '../state.ts';
import { MAX_RANK } from '../tables.ts';
import type { Bot } from './bot.ts';
import { planBattle, tryOut, type Places, type Trial } from './lineups.ts';
import {
  coinWorth,
  growthOf,
  healthWeights,
  reservesWorth,
  shareAhead,
  victoryWorth,
} from './worth.ts';

/** A few line-ups that show what a warband can do, with its most grown hero at 0. By its size, from 3. */
const SPARRING: readonly (readonly Places[])[] = [
  [
    [0, 1, 2],
    [2, 0, 1],
    [1, 2, 0],
  ],
  [
    [0, 1, 2],
    [3, 0, 1],
    [2, 3, 0],
    [1, 2, 3],
  ],
  [
    [0, 1, 2],
    [3, 0, 1],
    [2, 4, 0],
    [4, 3, 1],
  ],
];
const SPARRING_HEALTH = 85;

/** Two pairs win a battle, so the worst counts least. */
function marginOf({ result, own, foe }: Trial): number {
  const margins = own.map((kept, slot) => kept - (foe[slot] ?? 0));
  const verdict = { win: 0.02, draw: 0, loss: -0.02 }[result];
  return (sum(margins) - 0.4 * Math.min(...margins)) / 2.6 + verdict;
}

/** How a warband does against this act's boss, and against two more teams from the map made as strong. */
function strengthOf(state: CampaignState): number {
  const warband = state.warband
    .toSorted((one, other) => growthOf(other) - growthOf(one))
    .map((member) => ({ ...member, health: SPARRING_HEALTH }));
  const encounters = state.map.flatMap((stops) =>
    stops.flatMap(({ encounter }) => encounter ?? []),
  );
  const boss = itemAt(encounters, encounters.length - 1);
  const others = encounters.slice(0, 2).map((one) => ({ ...one, might: boss.might }));
  const scores = [boss, ...others].map((encounter, round) => {
    const field = battlefieldOf({ ...state, warband, wrath: 0 }, encounter);
    const scenario = itemAt(field.scenarios, round % field.scenarios.length);
    const margins = itemAt(SPARRING, warband.length - 3).map((places) =>
      marginOf(tryOut(field, places, scenario)),
    );
    return (Math.max(...margins) + sum(margins) / margins.length) / 2;
  });
  return sum(scores) / scores.length;
}

function changesStrength({ changes }: Offer): boolean {
  return changes.some(
    ({ kind }) => kind !== 'coins' && kind !== 'lives' && kind !== 'health' && kind !== 'wrath',
  );
}

/** Gifts go to the most grown hero, and the least grown is the one to give up. */
function likeliestTaker(state: CampaignState, offer: Offer): (HeroId | undefined)[] {
  const takers = takersOf(state, offer);
  if (takers.length <= 1) return takers;
  const leaves = offer.changes.some(({ kind }) => kind === 'recruit' || kind === 'dismiss');
  const growth = (hero?: HeroId): number => (hero ? growthOf(memberOf(state, hero)) : 0);
  return [bestOf(takers, (hero) => (leaves ? -growth(hero) : growth(hero)))];
}

function chooseOffer(state: CampaignState, { offers, mayLeave }: OffersPhase): CampaignAction {
  const options = offers.flatMap((one, offer) =>
    likeliestTaker(state, one).map((hero) => ({ one, offer, hero })),
  );
  const strength = options.some(({ one }) => changesStrength(one)) ? strengthOf(state) : 0;
  const reserves = reservesWorth(state);
  const choices = options.map(({ one, offer, hero }) => {
    const after = accept(state, one, hero).state;
    const gain =
      (changesStrength(one) ? strengthOf(after) - strength : 0) + reservesWorth(after) - reserves;
    const action: CampaignAction = hero ? { type: 'take', offer, hero } : { type: 'take', offer };
    return { action, gain };
  });
  const leave = { action: { type: 'leave' } as const, gain: 0 };
  return bestOf(mayLeave ? [leave, ...choices] : choices, ({ gain }) => gain).action;
}

/** A guess, made before its offers are seen, or the wounds with which the warband comes to it. */
function stopWorth(state: CampaignState, { kind, encounter }: Stop): number {
  const { warband, coins, tables, act } = state;
  if (encounter) return victoryWorth(state, encounter) - (kind === 'elite' ? 0.14 : 0.07);
  const surplus = (price: number, worth: number): number =>
    coins >= price ? worth - price * coinWorth(state) : 0;
  switch (kind) {
    case 'tavern': {
      const recruit = itemAt(tables.recruitRanks, act);
      const lagging = warband.filter(({ rank }) => rank < recruit).length;
      const needed = Math.min(3, 2 * (tables.warband - warband.length) + lagging);
      return surplus(tables.prices.recruit * recruit, 0.04 + 0.05 * needed);
    }
    case 'forge': {
      const room = sum(warband.map(({ rank }) => MAX_RANK - rank));
      return (
        0.07 * Math.min(room, 1 + perkOf(state, 'freeRanks')) + surplus(tables.prices.rank, 0.08)
      );
    }
    case 'market':
      return surplus(tables.prices.relic, 0.14) + surplus(2 * tables.prices.relic, 0.18);
    case 'camp': {
      const weights = healthWeights(state, 'on-road');
      const wounds = sum(
        warband.map(({ health }, place) => (100 - health) * (weights[place] ?? 0)),
      );
      return Math.max(0.04, 1.6 * wounds) + (state.path.length < 3 ? 0.04 : 0);
    }
    default:
      return 0.03 + 0.03 * shareAhead(state);
  }
}

/** How many line-ups are played out for a battle that may not be chosen. */
const SCOUTING = 4;

function chooseLane(state: CampaignState): number {
  const roams = perkOf(state, 'roams') > 0;
  const beyond = (row: number, { next }: Stop): number => {
    const ahead = state.map[row + 1]?.filter((_stop, lane) => roams || next.includes(lane)) ?? [];
    return Math.max(
      0,
      ...ahead.map((stop) =>
        stop.kind === 'boss' ? 0 : stopWorth(state, stop) + beyond(row + 1, stop),
      ),
    );
  };
  const row = state.path.length;
  return bestOf(lanesAhead(state), (lane) => {
    const stop = itemAt(itemAt(state.map, row), lane);
    const here = stop.encounter
      ? planBattle(state, stop.encounter, 0, SCOUTING).worth
      : stopWorth(state, stop);
    return here + beyond(row, stop);
  });
}

/** Plans rewards, path and wounds. It judges heroes and relics by playing with them, and has no favorites. */
export const strategist: Bot = (state) => {
  const { phase, tables } = state;
  if (phase.kind === 'map') return { type: 'go', lane: chooseLane(state) };
  if (phase.kind === 'offers') return chooseOffer(state, phase);
  if (phase.kind === 'battle') {
    return { type: 'fight', lineup: planBattle(state, phase.encounter, phase.tries).lineup };
  }
  return bestOf(actionsIn(state), (action) => {
    const heroes = action.type === 'muster' ? action.heroes : [];
    const mustered = { ...state, warband: heroes.map((id) => newMember(tables, id, 1)) };
    return strengthOf(mustered) + reservesWorth(mustered);
  });
};

import { ELEMENTS } from '../../battle/elements.ts';
import { itemAt } from '../../shared/lists.ts';
import { createRandom } from '../../shared/random.ts';
import { fail, ok, type Result } from '../../shared/result.ts';
import { battlefieldOf, enemyOrder } from './battlefield.ts';
import { accept, newMember, Turn } from './changes.ts';
import { HERO_IDS, type HeroId } from './content/heroes.ts';
import { perkOf, perkParts } from './content/relics.ts';
import { drawScenario, playBattle, settle } from './fight.ts';
import { refusalOf } from './legality.ts';
import { drawMap } from './map.ts';
import { drawOffers } from './offers.ts';
import {
  hardshipOf,
  suffers,
  type BattlePhase,
  type CampaignAction,
  type CampaignOutcome,
  type CampaignSetup,
  type CampaignState,
  type CampaignStep,
  type Encounter,
  type Lineup,
  type OffersPhase,
  type Venue,
} from './state.ts';
import { ACTS, isFight, MAX_LEVEL, TABLES, type Tables } from './tables.ts';
import { UNLOCK_IDS } from './unlocks.ts';

export function startWith(
  tables: Tables,
  { seed, level, opened = UNLOCK_IDS }: CampaignSetup,
): CampaignState {
  if (!Number.isInteger(level) || level < 1 || level > MAX_LEVEL) {
    throw new RangeError(`A level is a whole number from 1 to ${MAX_LEVEL}, not ${level}.`);
  }
  const random = createRandom(seed, 'start');
  const traveler = {
    tables,
    seed,
    level,
    opened,
    houses: random.sample(ELEMENTS, ACTS),
    act: 0,
    relics: [],
  };
  return {
    ...traveler,
    map: drawMap(traveler),
    path: [],
    warband: [],
    lives: tables.lives - hardshipOf(traveler, 'last-stand'),
    coins: tables.coins,
    wrath: 0,
    shrines: [],
    phase: { kind: 'muster', candidates: random.sample(HERO_IDS, tables.candidates) },
  };
}

/** A run under the newest rules. */
export function start(setup: CampaignSetup): CampaignState {
  return startWith(TABLES, setup);
}

export function outcomeOf({ phase }: CampaignState): CampaignOutcome | null {
  return phase.kind === 'over' ? phase.outcome : null;
}

function end(turn: Turn, outcome: CampaignOutcome): void {
  turn.set({ phase: { kind: 'over', outcome } }, { kind: 'end', outcome });
}

function visit(turn: Turn, venue: Venue): void {
  const phase = drawOffers(turn.state, venue);
  const { shrines } = turn.state;
  turn.set({ phase, shrines: phase.shrine ? [...shrines, phase.shrine] : shrines });
}

function muster(turn: Turn, heroes: readonly HeroId[]): void {
  for (const hero of heroes) {
    const { tables, warband } = turn.state;
    turn.set({ warband: [...warband, newMember(tables, hero, 1)] }, { kind: 'recruit', hero });
  }
  visit(turn, 'gift');
}

/** Opens a try at an encounter. */
function face(turn: Turn, shown: Encounter, tries: number): void {
  let encounter = shown;
  if (perkOf(turn.state, 'reveals') > 0) {
    const scenario = drawScenario(turn.state, battlefieldOf(turn.state, shown), tries);
    const { environment } = scenario;
    encounter = { ...shown, environment, enemies: enemyOrder(scenario), orderHidden: false };
  }
  turn.set({ phase: { kind: 'battle', encounter, tries } });
}

function go(turn: Turn, lane: number): void {
  const { map, path } = turn.state;
  const row = path.length;
  const { kind, encounter } = itemAt(itemAt(map, row), lane);
  turn.set({ path: [...path, lane] }, { kind: 'arrive', row, lane, stop: kind });
  for (const part of perkParts(turn.state, 'refreshment')) turn.mend(undefined, part);
  if (encounter) face(turn, encounter, 0);
  else if (!isFight(kind)) visit(turn, kind);
}

function fight(turn: Turn, { encounter, tries }: BattlePhase, lineup: Lineup): void {
  const field = battlefieldOf(turn.state, encounter, tries);
  const battle = playBattle(field, encounter, lineup, drawScenario(turn.state, field, tries));
  turn.events.push({ kind: 'battle', battle });
  settle(turn, battle);
  const won = battle.result === 'win';
  if (turn.state.lives === 0) end(turn, 'lost');
  else if (encounter.kind === 'boss' && !won) face(turn, encounter, tries + 1);
  else if (!won) turn.set({ phase: { kind: 'map' } });
  else if (encounter.kind !== 'boss') visit(turn, 'reward');
  else if (turn.state.act < ACTS - 1) visit(turn, 'spoils');
  else end(turn, 'won');
}

function moveOn(turn: Turn, venue: Venue): void {
  turn.set({ phase: { kind: 'map' } });
  const { state } = turn;
  if (venue === 'gift') turn.events.push({ kind: 'act', act: 0, house: itemAt(state.houses, 0) });
  if (venue !== 'spoils') return;
  const act = state.act + 1;
  const map = drawMap({ ...state, act });
  turn.set(
    { act, map, path: [], wrath: 0 },
    { kind: 'act', act, house: itemAt(state.houses, act) },
  );
  turn.mend(
    undefined,
    suffers(state, 'long-march')
      ? { source: 'hardship:long-march', amount: hardshipOf(state, 'long-march') }
      : { source: 'rule:new-land', amount: 100 },
  );
}

function take(turn: Turn, phase: OffersPhase, place: number, hero?: HeroId): void {
  const { venue, shrine } = phase;
  const offer = itemAt(phase.offers, place);
  const accepted = accept(turn.state, offer, hero);
  turn.events.push({ kind: 'take', offer, venue, shrine }, ...accepted.events);
  const offers = phase.offers.with(place, { ...offer, taken: true });
  const picks = phase.picks === null ? null : phase.picks - 1;
  turn.set({ ...accepted.state, phase: { ...phase, offers, picks } });
  if (picks === 0) moveOn(turn, venue);
}

export function applyAction(
  state: CampaignState,
  action: CampaignAction | 'abandon',
): Result<CampaignStep> {
  const { phase } = state;
  const turn = new Turn(state);
  if (action === 'abandon') {
    if (phase.kind === 'over') return fail('run-over');
    end(turn, 'abandoned');
    return ok({ state: turn.state, events: turn.events });
  }
  const refusal = refusalOf(state, action);
  if (refusal) return refusal;
  if (action.type === 'muster') muster(turn, action.heroes);
  else if (action.type === 'go') go(turn, action.lane);
  else if (action.type === 'fight' && phase.kind === 'battle') fight(turn, phase, action.lineup);
  else if (action.type === 'take' && phase.kind === 'offers')
    take(turn, phase, action.offer, action.hero);
  else if (phase.kind === 'offers') moveOn(turn, phase.venue);
  return ok({ state: turn.state, events: turn.events });
}

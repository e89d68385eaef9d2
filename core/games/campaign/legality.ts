import * as v from 'valibot';
import { TEAM_SIZE } from '../../battle/hero.ts';
import { teamsOf } from '../../battle/team.ts';
import { fail, type Failure, type Result } from '../../shared/result.ts';
import { wholeNumber } from '../../shared/schemas.ts';
import { needsHero, obstacleTo, priceOf, takersOf, type Obstacle } from './changes.ts';
import { HERO_IDS, type HeroId } from './content/heroes.ts';
import { lanesAhead } from './map.ts';
import type { CampaignAction, CampaignState, Offer, OffersPhase } from './state.ts';

const heroSchema = v.picklist(HERO_IDS);
const trioSchema = v.strictTuple([heroSchema, heroSchema, heroSchema]);
const placeSchema = wholeNumber(0, 99);

export const actionSchema: v.GenericSchema<unknown, CampaignAction> = v.variant('type', [
  v.object({ type: v.literal('muster'), heroes: trioSchema }),
  v.object({ type: v.literal('go'), lane: placeSchema }),
  v.object({ type: v.literal('fight'), lineup: trioSchema }),
  v.object({ type: v.literal('take'), offer: placeSchema, hero: v.optional(heroSchema) }),
  v.object({ type: v.literal('leave') }),
]);

/** Every legal action. A muster is listed once for each three heroes, and is legal in any order. */
export function actionsIn(state: CampaignState): CampaignAction[] {
  const { phase } = state;
  switch (phase.kind) {
    case 'muster': {
      const place = (id: HeroId): number => phase.candidates.indexOf(id);
      return teamsOf(phase.candidates)
        .filter(
          ([first, second, third]) => place(first) < place(second) && place(second) < place(third),
        )
        .map((heroes) => ({ type: 'muster', heroes }));
    }
    case 'map':
      return lanesAhead(state).map((lane) => ({ type: 'go', lane }));
    case 'battle':
      return teamsOf(state.warband.map(({ id }) => id)).map((lineup) => ({
        type: 'fight',
        lineup,
      }));
    case 'offers': {
      const takes = phase.offers.flatMap((one, offer) =>
        takersOf(state, one).map((hero): CampaignAction =>
          hero ? { type: 'take', offer, hero } : { type: 'take', offer },
        ),
      );
      return phase.mayLeave ? [...takes, { type: 'leave' }] : takes;
    }
    case 'over':
      return [];
  }
}

type Refusal = Result<never> | null;

function refuse(state: CampaignState, offer: Offer, obstacle: Obstacle | null): Refusal {
  if (obstacle !== 'coins') return obstacle && fail(`campaign-offer.${obstacle}`);
  const asked = offer.changes.find((change) => change.kind === 'coins');
  const price = asked && 'amount' in asked ? -asked.amount : priceOf(state, offer);
  return fail('campaign-offer.coins', { price, coins: state.coins });
}

function refuseTake(
  state: CampaignState,
  phase: OffersPhase,
  place: number,
  hero?: HeroId,
): Refusal {
  const offer = phase.offers[place];
  if (!offer) return fail('campaign-offer.unknown');
  const member = state.warband.find(({ id }) => id === hero);
  const refusal = refuse(state, offer, obstacleTo(state, offer, member));
  if (refusal) return refusal;
  if (needsHero(state, offer)) return member ? null : fail('campaign-offer.needs-hero');
  return hero ? fail('campaign-offer.needs-no-hero') : null;
}

function areThreeOf(heroes: readonly HeroId[], pool: readonly HeroId[]): boolean {
  return new Set(heroes).size === TEAM_SIZE && heroes.every((id) => pool.includes(id));
}

export function refusalOf(state: CampaignState, action: CampaignAction): Refusal {
  const { phase } = state;
  if (phase.kind === 'over') return fail('run-over');
  if (!v.is(actionSchema, action)) return fail('campaign-action.unknown');
  if (action.type === 'muster' && phase.kind === 'muster') {
    return areThreeOf(action.heroes, phase.candidates) ? null : fail('campaign-heroes.muster');
  }
  if (action.type === 'go' && phase.kind === 'map') {
    return lanesAhead(state).includes(action.lane) ? null : fail('campaign-path');
  }
  if (action.type === 'fight' && phase.kind === 'battle') {
    const warband = state.warband.map(({ id }) => id);
    return areThreeOf(action.lineup, warband) ? null : fail('campaign-heroes.lineup');
  }
  if (action.type === 'take' && phase.kind === 'offers') {
    return refuseTake(state, phase, action.offer, action.hero);
  }
  if (action.type === 'leave' && phase.kind === 'offers') {
    return phase.mayLeave ? null : fail('campaign-offer.must-choose');
  }
  return fail('campaign-action.not-now');
}

function failureOf(refusal: Refusal): Failure | null {
  return refusal && !refusal.ok ? refusal.error : null;
}

/** Why an action is not possible, or null if it is. */
export function whyNot(state: CampaignState, action: CampaignAction): Failure | null {
  return failureOf(refusalOf(state, action));
}

/** Why an offer cannot be taken, whichever hero is chosen; null if it can be for one. */
export function whyNotOffer(state: CampaignState, offer: Offer): Failure | null {
  if (takersOf(state, offer).length > 0) return null;
  const obstacle = obstacleTo(state, offer);
  return failureOf(obstacle ? refuse(state, offer, obstacle) : fail('campaign-offer.nobody'));
}

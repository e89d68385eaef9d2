import { bestOf, itemAt, itemWhere, range, sum } from '../../shared/lists.ts';
import { createRandom, type Random } from '../../shared/random.ts';
import { takersOf } from './changes.ts';
import { HERO_IDS, type HeroId } from './content/heroes.ts';
import { hasPrice, perkOf, type RelicId } from './content/relics.ts';
import { SHRINE_IDS, SHRINES, type Omens } from './content/shrines.ts';
import {
  stopKey,
  type CampaignState,
  type Change,
  type Member,
  type Offer,
  type OfferKind,
  type OffersPhase,
  type Venue,
} from './state.ts';
import type { RewardKind } from './tables.ts';
import { GIFTS, isOpen, openRelics, type Gift } from './unlocks.ts';

const CHOICES = 3;
const TEMPERED = ['health', 'attack', 'speed'] as const;

function offer(kind: OfferKind, change: Change, listPrice = 0): Offer {
  return { kind, listPrice, changes: [change], taken: false };
}

const relicOffer = (relic: RelicId, price = 0): Offer =>
  offer('relic', { kind: 'relic', relic }, price);
const rankOffer = (price = 0): Offer => offer('rank', { kind: 'rank', amount: 1 }, price);
const lifeOffer = (price = 0): Offer => offer('life', { kind: 'lives', amount: 1 }, price);

function healOffer(kind: OfferKind, amount: number, price = 0): Offer {
  return offer(kind, { kind: 'health', who: 'all', amount }, price);
}

function recruitOffer({ tables, act }: CampaignState, hero: HeroId, pricePerRank = 0): Offer {
  const rank = itemAt(tables.recruitRanks, act);
  return offer('recruit', { kind: 'recruit', hero, rank }, pricePerRank * rank);
}

function temperOffer({ tables }: CampaignState, random: Random, price = 0): Offer {
  const stat = random.pick(TEMPERED);
  const percent = stat === 'speed' ? -tables.amounts.swift : tables.amounts.temper;
  return offer('temper', { kind: 'temper', who: 'chosen', stat, percent }, price);
}

function strangers({ warband }: CampaignState): HeroId[] {
  return HERO_IDS.filter((hero) => !warband.some(({ id }) => id === hero));
}

/** Those with a price, or those without, that are neither held nor an elite's prize on this map. */
function spareRelics(state: CampaignState, priced: boolean): RelicId[] {
  const claimed = new Set(state.relics);
  for (const stops of state.map) {
    for (const { encounter } of stops) if (encounter?.prize) claimed.add(encounter.prize);
  }
  return openRelics(state.opened).filter(
    (id) => !claimed.has(id) && hasPrice(state, id) === priced,
  );
}

/** Three relics, of which one has a price, while any such is left. */
function threeRelics(state: CampaignState, random: Random): RelicId[] {
  const spare = spareRelics(state, true);
  const priced = random.sample(spare, Math.min(1, spare.length));
  return [...random.sample(spareRelics(state, false), CHOICES - priced.length), ...priced];
}

function reward(state: CampaignState, kind: RewardKind, random: Random): Offer {
  const { amounts } = state.tables;
  switch (kind) {
    case 'recruit':
      return recruitOffer(state, random.pick(strangers(state)));
    case 'temper':
      return temperOffer(state, random);
    case 'rank':
      return rankOffer();
    case 'relic':
      return relicOffer(random.pick(spareRelics(state, false)));
    case 'heal':
      return healOffer('heal', amounts.heal);
    case 'coins':
      return offer('coins', { kind: 'coins', amount: amounts.coins });
  }
}

/** Three of different kinds, and none that would be of no use. */
function rewards(state: CampaignState, random: Random): Offer[] {
  const weights = { ...state.tables.rewardWeights };
  if (takersOf(state, rankOffer()).length === 0) weights.rank = 0;
  if (state.warband.every(({ health }) => health === 100)) weights.heal = 0;
  if (state.warband.length === state.tables.warband)
    weights.recruit = Math.ceil(weights.recruit / 2);
  const kinds = Object.keys(weights) as RewardKind[];
  return range(CHOICES).map(() => {
    let roll = random.int(1, sum(Object.values(weights)));
    const kind = itemWhere(kinds, (one) => (roll -= weights[one]) <= 0);
    weights[kind] = 0;
    return reward(state, kind, random);
  });
}

function gift(state: CampaignState, kind: Gift, random: Random): Offer {
  switch (kind) {
    case 'purse':
      return offer('coins', { kind: 'coins', amount: state.tables.amounts.purse });
    case 'companion':
      return reward(state, 'recruit', random);
    case 'training':
      return offer('drill', {
        kind: 'temper',
        who: 'all',
        stat: 'health',
        percent: state.tables.amounts.drill,
      });
    case 'veteran':
      return rankOffer();
    case 'heirloom':
      return reward(state, 'relic', random);
    case 'pact':
      return relicOffer(random.pick(spareRelics(state, true)));
    case 'charm':
      return lifeOffer();
  }
}

function omensOf(state: CampaignState, random: Random): Omens {
  const { warband, relics } = state;
  const kinOf = ({ element }: Member): number =>
    warband.filter((other) => other.element === element).length;
  return {
    relic: random.pick(spareRelics(state, false)),
    ownRelic: relics.length > 0 ? random.pick(relics) : undefined,
    stranger: random.pick(strangers(state)),
    element: bestOf(warband, kinOf).element,
  };
}

type Stall = Pick<OffersPhase, 'offers'> & Partial<OffersPhase>;

/** A bargain not yet met, which the warband is able to strike. */
function shrine(state: CampaignState, random: Random): Stall {
  const omens = omensOf(state, random);
  const possible = SHRINE_IDS.filter((id) => !state.shrines.includes(id)).flatMap((id) => {
    const changes = SHRINES[id](state.tables.shrines[id], omens, state);
    const bargain: Offer | undefined = changes && {
      kind: 'bargain',
      listPrice: 0,
      changes,
      taken: false,
    };
    return bargain && takersOf(state, bargain).length > 0
      ? [{ shrine: id, offers: [bargain] }]
      : [];
  });
  return { ...(possible.length > 0 ? random.pick(possible) : { offers: [] }), mayLeave: true };
}

function shop(offers: Offer[]): Stall {
  return { offers, picks: null, mayLeave: true };
}

function stall(state: CampaignState, venue: Venue, random: Random): Stall {
  const { amounts, prices } = state.tables;
  switch (venue) {
    case 'gift': {
      const open = GIFTS.filter((id) => isOpen(id, state.opened));
      return { offers: random.sample(open, CHOICES).map((id) => gift(state, id, random)) };
    }
    case 'reward':
      return { offers: rewards(state, random), picks: 1 + perkOf(state, 'extraRewards') };
    case 'spoils':
      return { offers: threeRelics(state, random).map((id) => relicOffer(id)) };
    case 'tavern':
      return shop([
        ...random
          .sample(strangers(state), CHOICES)
          .map((id) => recruitOffer(state, id, prices.recruit)),
        healOffer('meal', amounts.meal, prices.meal),
      ]);
    case 'forge':
      return shop([
        ...range(1 + perkOf(state, 'freeRanks')).map(() => rankOffer()),
        rankOffer(prices.rank),
        temperOffer(state, random, prices.temper),
      ]);
    case 'market':
      return shop([
        ...threeRelics(state, random).map((id) =>
          relicOffer(id, hasPrice(state, id) ? prices.pricedRelic : prices.relic),
        ),
        healOffer('heal', amounts.heal, prices.heal),
        lifeOffer(prices.life),
      ]);
    case 'camp':
      return {
        offers: [
          healOffer('rest', 100),
          offer('drill', { kind: 'temper', who: 'all', stat: 'attack', percent: amounts.drill }),
          offer('forage', { kind: 'coins', amount: amounts.forage }),
        ],
      };
    case 'shrine':
      return shrine(state, random);
  }
}

export function drawOffers(state: CampaignState, venue: Venue): OffersPhase {
  const random = createRandom(state.seed, `${venue}:${stopKey(state)}`);
  return {
    kind: 'offers',
    venue,
    shrine: null,
    picks: 1,
    mayLeave: false,
    ...stall(state, venue, random),
  };
}

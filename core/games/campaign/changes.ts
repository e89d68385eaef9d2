import { isHelpful } from '../../battle/factors.ts';
import { TEAM_SIZE } from '../../battle/hero.ts';
import type { HeroId } from './content/heroes.ts';
import { perkParts, relicOf } from './content/relics.ts';
import { totalOf, type Part, type Source } from './sources.ts';
import type { CampaignEvent, CampaignState, Change, Member, Offer, Who } from './state.ts';
import { MAX_RANK, type Tables } from './tables.ts';

export function newMember({ heroes }: Tables, id: HeroId, rank: number): Member {
  return { id, element: heroes[id].element, rank, health: 100, tempers: [], learned: null };
}

/** A state on its way to the next one, with the events so far. The states themselves never change. */
export class Turn {
  state: CampaignState;
  readonly events: CampaignEvent[] = [];

  constructor(state: CampaignState) {
    this.state = state;
  }

  set(changed: Partial<CampaignState>, event?: CampaignEvent): void {
    this.state = { ...this.state, ...changed };
    if (event) this.events.push(event);
  }

  shift(kind: 'coins' | 'lives' | 'wrath', { amount, source }: Part): void {
    const from = this.state[kind];
    const to = from + amount;
    if (to !== from) this.set({ [kind]: to }, { kind, from, to, source });
  }

  /** Changes one member, or all with no `hero`. `change` gives nothing for one that stays as it is. */
  private edit(
    hero: HeroId | undefined,
    change: (member: Member) => [Partial<Member>, CampaignEvent] | undefined,
  ): void {
    const warband = this.state.warband.map((member) => {
      const changed = hero === undefined || member.id === hero ? change(member) : undefined;
      if (!changed) return member;
      this.events.push(changed[1]);
      return { ...member, ...changed[0] };
    });
    this.set({ warband });
  }

  /** Adds to the health of one member or all, which stays between `least` and 100. */
  mend(hero: HeroId | undefined, { amount, source }: Part, least = 1): void {
    this.edit(hero, ({ id, health: from }) => {
      const to = Math.max(least, Math.min(100, from + amount));
      return to === from
        ? undefined
        : [{ health: to }, { kind: 'health', hero: id, from, to, source }];
    });
  }

  private dismiss(hero: HeroId): void {
    const warband = this.state.warband.filter(({ id }) => id !== hero);
    this.set({ warband }, { kind: 'dismiss', hero });
  }

  apply(change: Change, chosen?: HeroId, source: Source = 'rule:offer'): void {
    const { tables, relics } = this.state;
    const target = (who: Who): HeroId | undefined => (who === 'all' ? undefined : chosen);
    switch (change.kind) {
      case 'coins':
      case 'lives':
        this.shift(change.kind, { amount: change.amount, source });
        break;
      case 'wrath':
        this.shift('wrath', { amount: change.percent, source });
        break;
      case 'health':
        this.mend(target(change.who), { amount: change.amount, source });
        break;
      case 'temper': {
        const { stat, percent } = change;
        this.edit(target(change.who), ({ id, tempers }) => [
          { tempers: [...tempers, { stat, percent: 100 + percent }] },
          { kind: 'temper', hero: id, stat, percent },
        ]);
        break;
      }
      case 'rank':
        this.edit(chosen, ({ id, rank: from }) => {
          const to = Math.min(MAX_RANK, from + change.amount);
          return [{ rank: to }, { kind: 'rank', hero: id, from, to, source }];
        });
        break;
      case 'element': {
        const { element } = change;
        this.edit(chosen, ({ id }) => [{ element }, { kind: 'element', hero: id, element }]);
        break;
      }
      case 'learn': {
        const { trait } = change;
        this.edit(chosen, ({ id }) => [{ learned: trait }, { kind: 'learn', hero: id, trait }]);
        break;
      }
      case 'dismiss':
        if (chosen) this.dismiss(chosen);
        break;
      case 'recruit': {
        if (chosen) this.dismiss(chosen);
        const warband = [...this.state.warband, newMember(tables, change.hero, change.rank)];
        this.set({ warband }, { kind: 'recruit', hero: change.hero });
        break;
      }
      case 'lose-relic':
        this.set({ relics: relics.filter((id) => id !== change.relic) }, change);
        break;
      case 'relic':
        this.set({ relics: [...relics, change.relic] }, change);
        for (const price of relicOf(this.state, change.relic).onGain ?? []) {
          this.apply(price, undefined, `relic:${change.relic}`);
        }
    }
  }
}

/** The list price, and what relics take off it. */
export function priceParts(state: CampaignState, { listPrice }: Offer): Part[] {
  if (listPrice === 0) return [];
  const discounts = perkParts(state, 'discount').map(({ source, amount }) => ({
    source,
    amount: -Math.round((listPrice * amount) / 100),
  }));
  return [{ source: 'rule:price', amount: listPrice }, ...discounts];
}

export function priceOf(state: CampaignState, offer: Offer): number {
  return totalOf(priceParts(state, offer));
}

/** Pays for an offer that can be taken, and makes its changes. It draws nothing. */
export function accept(state: CampaignState, offer: Offer, hero?: HeroId): Turn {
  const turn = new Turn(state);
  turn.shift('coins', { source: 'rule:price', amount: -priceOf(state, offer) });
  for (const change of offer.changes) turn.apply(change, hero);
  return turn;
}

/** Whether taking it needs a hero of the warband chosen: to receive it, or to make room. */
export function needsHero({ tables, warband }: CampaignState, { changes }: Offer): boolean {
  return changes.some((change) => {
    if (change.kind === 'recruit') return warband.length === tables.warband;
    if ('who' in change) return change.who === 'chosen';
    return ['rank', 'dismiss', 'element', 'learn'].includes(change.kind);
  });
}

export type Obstacle =
  | 'taken'
  | 'coins'
  | 'last-life'
  | 'most-lives'
  | 'unhurt'
  | 'top-rank'
  | 'low-rank'
  | 'few-heroes'
  | 'same-element'
  | 'two-traits';

function obstacleToChange(state: CampaignState, change: Change, member?: Member): Obstacle | false {
  switch (change.kind) {
    case 'coins':
      return state.coins + change.amount < 0 && 'coins';
    case 'lives':
      if (state.lives + change.amount < 1) return 'last-life';
      return state.lives + change.amount > state.tables.mostLives && 'most-lives';
    case 'rank':
      if (change.amount > 0) return member?.rank === MAX_RANK && 'top-rank';
      return member?.rank === 1 && 'low-rank';
    case 'dismiss':
      return state.warband.length === TEAM_SIZE && 'few-heroes';
    case 'element':
      return member?.element === change.element && 'same-element';
    case 'learn':
      return Boolean(member?.learned) && 'two-traits';
    case 'relic':
      return firstObstacle(state, relicOf(state, change.relic).onGain ?? []) ?? false;
    default:
      return false;
  }
}

function firstObstacle(
  state: CampaignState,
  changes: readonly Change[],
  member?: Member,
): Obstacle | null {
  for (const change of changes) {
    const obstacle = obstacleToChange(state, change, member);
    if (obstacle) return obstacle;
  }
  return null;
}

/** What stops an offer from being taken: for this member, or with none, whoever is chosen. */
export function obstacleTo(state: CampaignState, offer: Offer, member?: Member): Obstacle | null {
  if (offer.taken) return 'taken';
  const price = priceOf(state, offer);
  if (price > state.coins) return 'coins';
  const buysHealth = price > 0 && offer.changes.every(({ kind }) => kind === 'health');
  if (buysHealth && state.warband.every(({ health }) => health === 100)) return 'unhurt';
  return firstObstacle(state, offer.changes, member);
}

/** Each hero for whom an offer can be taken. For one that needs no hero, that is `undefined`. */
export function takersOf(state: CampaignState, offer: Offer): (HeroId | undefined)[] {
  if (obstacleTo(state, offer)) return [];
  if (!needsHero(state, offer)) return [undefined];
  return state.warband
    .filter((member) => !firstObstacle(state, offer.changes, member))
    .map(({ id }) => id);
}

/** Whether a change is a price, rather than a gain. */
export function isCost(change: Change): boolean {
  if (change.kind === 'wrath') return change.percent > 0;
  if (change.kind === 'temper')
    return !isHelpful({ stat: change.stat, percent: 100 + change.percent });
  if ('amount' in change) return change.amount < 0;
  return change.kind === 'dismiss' || change.kind === 'lose-relic';
}

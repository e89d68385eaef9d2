import type { Element } from '../../../battle/elements.ts';
import type { Stat } from '../../../battle/hero.ts';
import type { CampaignState, Change, Who } from '../state.ts';
import type { Figures } from './charm.ts';
import type { HeroId } from './heroes.ts';
import type { RelicId } from './relics.ts';

/** What was drawn for a shrine, so that the player sees the whole bargain before taking it. */
export interface Omens {
  /** Without a price, and not the warband's. */
  readonly relic: RelicId;
  readonly ownRelic: RelicId | undefined;
  /** Not in the warband. */
  readonly stranger: HeroId;
  /** The commonest in the warband. */
  readonly element: Element;
}

/** The changes of a bargain, its price first; nothing if it makes no sense for this warband. */
type Bargain = (figures: Figures, omens: Omens, state: CampaignState) => Change[] | undefined;

function temper(who: Who, stat: Stat, percent: number): Change {
  return { kind: 'temper', who, stat, percent };
}

const BARGAINS = {
  'blood-altar': ({ cost }, { relic }) => [
    { kind: 'health', who: 'all', amount: -cost },
    { kind: 'relic', relic },
  ],
  'reapers-toll': ({ amount, cost }) => [
    { kind: 'lives', amount: -cost },
    { kind: 'rank', amount },
  ],
  'parting-pyre': ({ amount }) => [{ kind: 'dismiss' }, temper('all', 'attack', amount)],
  'wishing-well': ({ cost }, { relic }, { coins }) => [
    { kind: 'coins', amount: -Math.max(cost, coins) },
    { kind: 'relic', relic },
  ],
  'changing-pool': ({ amount, cost }, { element }) => [
    { kind: 'health', who: 'chosen', amount: -cost },
    { kind: 'element', element },
    temper('chosen', 'health', amount),
  ],
  'old-master': ({ cost }, { stranger }) => [
    temper('chosen', 'health', -cost),
    { kind: 'learn', trait: stranger },
  ],
  'usurers-niche': ({ amount, cost }) => [
    { kind: 'wrath', percent: cost },
    { kind: 'coins', amount },
  ],
  'spring-of-years': ({ amount, cost }) => [
    temper('all', 'health', -cost),
    { kind: 'lives', amount },
  ],
  'red-stone': ({ amount, cost }) => [
    temper('chosen', 'health', -cost),
    temper('chosen', 'attack', amount),
  ],
  'sleeping-giant': ({ amount, cost }) => [
    temper('chosen', 'speed', cost),
    temper('chosen', 'health', amount),
  ],
  'magpies-nest': ({ amount }, { relic, ownRelic }) =>
    ownRelic && [
      { kind: 'lose-relic', relic: ownRelic },
      { kind: 'relic', relic },
      { kind: 'coins', amount },
    ],
  'chained-stranger': ({ amount, cost }, { stranger }) => [
    { kind: 'lives', amount: -cost },
    { kind: 'recruit', hero: stranger, rank: amount },
  ],
  'whispering-door': ({ amount, cost }) => [
    { kind: 'coins', amount: -cost },
    { kind: 'wrath', percent: -amount },
  ],
  'humble-gate': ({ cost }, { relic }) => [
    { kind: 'rank', amount: -cost },
    { kind: 'relic', relic },
    { kind: 'health', who: 'all', amount: 100 },
  ],
  'wind-harp': ({ amount, cost }) => [
    temper('all', 'defense', -cost),
    temper('all', 'speed', -amount),
  ],
} satisfies Record<string, Bargain>;

export type ShrineId = keyof typeof BARGAINS;
export const SHRINE_IDS = Object.keys(BARGAINS) as readonly ShrineId[];
export const SHRINES: Readonly<Record<ShrineId, Bargain>> = BARGAINS;

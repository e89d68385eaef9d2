import type { Element } from '../../battle/elements.ts';
import type { Effect } from '../../battle/factors.ts';
import type { Stat, Trio } from '../../battle/hero.ts';
import type { Match } from '../../battle/match.ts';
import { itemWhere } from '../../shared/lists.ts';
import type { BossId, HeroId } from './content/heroes.ts';
import type { RelicId } from './content/relics.ts';
import type { ShrineId } from './content/shrines.ts';
import type { Source } from './sources.ts';
import { HARDSHIPS, type FightKind, type Hardship, type StopKind, type Tables } from './tables.ts';
import type { UnlockId } from './unlocks.ts';

export interface CampaignSetup {
  readonly seed: string;
  /** From 1 to 10. */
  readonly level: number;
  /** What play has opened. Left out, it is everything. */
  readonly opened?: readonly UnlockId[] | undefined;
}

export interface Member {
  readonly id: HeroId;
  /** Its hero's, unless a shrine has changed it. */
  readonly element: Element;
  readonly rank: number;
  /** The percentage of its full health, from 1 to 100. */
  readonly health: number;
  /** What has changed its stats for the rest of the run. */
  readonly tempers: readonly Effect[];
  /** A second trait, which grows with its rank too. */
  readonly learned: HeroId | null;
}

/** Three different heroes of the warband, in fighting order. */
export type Lineup = Trio<HeroId>;
export type EnemyId = HeroId | BossId;

/** All that the player may know of a fight. What is hidden is drawn only as it is fought. */
export interface Encounter {
  readonly kind: FightKind;
  readonly enemies: Trio<EnemyId>;
  readonly rank: number;
  /** The percentage of their health and attack that the enemies have, before any hardship. */
  readonly might: number;
  /** Null if hidden: each of the five is then as likely. */
  readonly environment: Element | null;
  /** If so, the second and third enemy change places with a chance of one half. */
  readonly orderHidden: boolean;
  /** An elite's relic. */
  readonly prize: RelicId | null;
  readonly boss: BossId | null;
}

export interface Stop {
  readonly kind: StopKind;
  /** The lanes of the next row that a path leads to. */
  readonly next: readonly number[];
  readonly encounter: Encounter | null;
}

/** `chosen` is the hero that the action names. */
export type Who = 'all' | 'chosen';

/** One thing that taking an offer does. Amounts have a sign. */
export type Change =
  | { readonly kind: 'coins' | 'lives'; readonly amount: number }
  /** Leaves a hero at least 1%. */
  | { readonly kind: 'health'; readonly who: Who; readonly amount: number }
  /** 12 is × 1.12, for the rest of the run. For speed, less is faster. */
  | { readonly kind: 'temper'; readonly who: Who; readonly stat: Stat; readonly percent: number }
  /** In a full warband, the recruit takes the place of the chosen hero. */
  | { readonly kind: 'recruit'; readonly hero: HeroId; readonly rank: number }
  | { readonly kind: 'relic' | 'lose-relic'; readonly relic: RelicId }
  /** The health and attack of this act's boss and its guards. */
  | { readonly kind: 'wrath'; readonly percent: number }
  // The rest act on the chosen hero.
  | { readonly kind: 'rank'; readonly amount: number }
  | { readonly kind: 'dismiss' }
  | { readonly kind: 'element'; readonly element: Element }
  | { readonly kind: 'learn'; readonly trait: HeroId };

/** What an offer is called. */
export type OfferKind =
  | 'recruit'
  | 'relic'
  | 'rank'
  | 'temper'
  | 'heal'
  | 'coins'
  | 'life'
  | 'meal'
  | 'rest'
  | 'forage'
  | 'drill'
  | 'bargain';

export interface Offer {
  readonly kind: OfferKind;
  /** In coins, before any relic: `priceOf` gives what is paid. */
  readonly listPrice: number;
  readonly changes: readonly Change[];
  readonly taken: boolean;
}

/** `gift` comes before the first stop, `reward` after a victory, and `spoils` after a boss. */
export type Venue = 'gift' | 'reward' | 'spoils' | Exclude<StopKind, FightKind>;

export interface OffersPhase {
  readonly kind: 'offers';
  readonly venue: Venue;
  readonly shrine: ShrineId | null;
  readonly offers: readonly Offer[];
  /** How many more may be taken before the warband moves on; null where only coins limit that. */
  readonly picks: number | null;
  readonly mayLeave: boolean;
}

export interface BattlePhase {
  readonly kind: 'battle';
  readonly encounter: Encounter;
  /** Failed tries at this boss. */
  readonly tries: number;
}

export type CampaignOutcome = 'won' | 'lost' | 'abandoned';

export type Phase =
  | { readonly kind: 'muster'; readonly candidates: readonly HeroId[] }
  | { readonly kind: 'map' }
  | BattlePhase
  | OffersPhase
  | { readonly kind: 'over'; readonly outcome: CampaignOutcome };

export interface CampaignState {
  readonly tables: Tables;
  readonly seed: string;
  readonly level: number;
  readonly opened: readonly UnlockId[];
  /** The land of each act. */
  readonly houses: readonly Element[];
  /** From 0. */
  readonly act: number;
  /** This act's rows of stops: four of three lanes, and then the boss alone. */
  readonly map: readonly (readonly Stop[])[];
  /** The lane taken in each row so far. */
  readonly path: readonly number[];
  readonly warband: readonly Member[];
  readonly relics: readonly RelicId[];
  readonly lives: number;
  readonly coins: number;
  /** The percentage that bargains have added to this act's boss. */
  readonly wrath: number;
  /** Those met so far: none comes twice. */
  readonly shrines: readonly ShrineId[];
  readonly phase: Phase;
}

export type CampaignAction =
  | { readonly type: 'muster'; readonly heroes: Trio<HeroId> }
  | { readonly type: 'go'; readonly lane: number }
  | { readonly type: 'fight'; readonly lineup: Lineup }
  /** `offer` is a place in the phase's list. `hero` is for an offer that needs one chosen. */
  | { readonly type: 'take'; readonly offer: number; readonly hero?: HeroId | undefined }
  | { readonly type: 'leave' };

export type BattleResult = 'win' | 'draw' | 'loss';

/** A battle as it was or would be fought. The warband is side A. */
export interface Battle {
  readonly encounter: Encounter;
  readonly lineup: Lineup;
  /** In the order in which they fought. */
  readonly enemies: Trio<EnemyId>;
  /** The `source` of each of its boosts and events is a `Source`. */
  readonly match: Match;
  /** A relic can make this a win where the match is a draw. */
  readonly result: BattleResult;
}

export interface Shift {
  readonly from: number;
  readonly to: number;
  readonly source: Source;
}

/** What an action did, in order. */
export type CampaignEvent =
  | { readonly kind: 'act'; readonly act: number; readonly house: Element }
  | {
      readonly kind: 'arrive';
      readonly row: number;
      readonly lane: number;
      readonly stop: StopKind;
    }
  | { readonly kind: 'battle'; readonly battle: Battle }
  | {
      readonly kind: 'take';
      readonly offer: Offer;
      readonly venue: Venue;
      readonly shrine: ShrineId | null;
    }
  | ({ readonly kind: 'coins' | 'lives' | 'wrath' } & Shift)
  /** A hero that fell goes to 0, and then gets up. */
  | ({ readonly kind: 'health' | 'rank'; readonly hero: HeroId } & Shift)
  | {
      readonly kind: 'temper';
      readonly hero: HeroId;
      readonly stat: Stat;
      readonly percent: number;
    }
  | { readonly kind: 'recruit' | 'dismiss'; readonly hero: HeroId }
  | { readonly kind: 'relic' | 'lose-relic'; readonly relic: RelicId }
  | { readonly kind: 'element'; readonly hero: HeroId; readonly element: Element }
  | { readonly kind: 'learn'; readonly hero: HeroId; readonly trait: HeroId }
  | { readonly kind: 'end'; readonly outcome: CampaignOutcome };

export interface CampaignStep {
  readonly state: CampaignState;
  readonly events: readonly CampaignEvent[];
}

/** The hardships of a level, in the order in which the levels add them. */
export function hardshipsAt(level: number): Hardship[] {
  return HARDSHIPS.slice(0, level - 1);
}

export function suffers({ level }: Pick<CampaignState, 'level'>, hardship: Hardship): boolean {
  return HARDSHIPS.indexOf(hardship) < level - 1;
}

/** Its amount, or 0 below its level. */
export function hardshipOf(
  state: Pick<CampaignState, 'level' | 'tables'>,
  hardship: Hardship,
): number {
  return suffers(state, hardship) ? state.tables.hardships[hardship] : 0;
}

export function memberOf({ warband }: CampaignState, hero: HeroId): Member {
  return itemWhere(warband, ({ id }) => id === hero);
}

/** Names the stop at which the warband stands, for the streams of chance. */
export function stopKey({ act, path }: CampaignState): string {
  return `${act}:${path.length}:${path.at(-1) ?? ''}`;
}

// The package's `campaign`.
export { start, applyAction, outcomeOf } from './actions.ts';
export { actionsIn } from './legality.ts';
export { forecast, type Forecast } from './forecast.ts';
export type { Figures } from './content/charm.ts';
export type { BossId, HeroId } from './content/heroes.ts';
export type { RelicFamily, RelicId } from './content/relics.ts';
export type { ShrineId } from './content/shrines.ts';
export type { RuleId, Source } from './sources.ts';
export type {
  Battle,
  BattlePhase,
  BattleResult,
  CampaignAction,
  CampaignEvent,
  CampaignOutcome,
  CampaignSetup,
  CampaignState,
  CampaignStep,
  Change,
  Encounter,
  EnemyId,
  Lineup,
  Member,
  Offer,
  OfferKind,
  OffersPhase,
  Phase,
  Shift,
  Stop,
  Venue,
  Who,
} from './state.ts';
export type { FightKind, Hardship, RewardKind, StopKind, Tables } from './tables.ts';
export type { UnlockId } from './unlocks.ts';

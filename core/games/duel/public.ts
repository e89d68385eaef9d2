// The package's `duel`.
export { duelOdds, matchupTable, type ByKind } from './analysis/odds.ts';
export type {
  Blow,
  Boost,
  Creature,
  Dice,
  Identity,
  Prospects,
  Special,
} from './creatures/creature.ts';
export type { Entrant, Status } from './creatures/summon.ts';
export type { FightEvent, Happening } from './fight.ts';
export { DuelGame, type Fight } from './game.ts';
export { KINDS, type Kind } from './rules.ts';
export { DEFAULT_DUEL_SETTINGS, type DuelSettings } from './settings.ts';

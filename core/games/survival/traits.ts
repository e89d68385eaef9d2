/** What sets a Winter monster apart. A trait with no number of its own has the amount 1. */
export interface Trait {
  readonly id: TraitId;
  readonly amount: number;
}

export type TraitId =
  /** It always strikes first. */
  | 'ambush'
  /** The player always strikes first. */
  | 'slow'
  /** It deals more for each of its group that is still waiting. */
  | 'pack'
  /** It deals more at half its health or less. */
  | 'rage'
  /** It strikes twice a turn. */
  | 'flurry'
  /** Armor blocks nothing of its blows. */
  | 'pierce'
  /** It blocks some of each blow, though never all. */
  | 'armor'
  /** A weapon adds nothing against it. */
  | 'ward'
  | EffectId;

/** The traits that are events of their own. None of them takes the player's last health. */
export type EffectId =
  /** It heals by each blow that hurts. */
  | 'drain'
  /** A blow that hurts takes every coin. */
  | 'thief'
  /** It wounds whoever leaves or flees. */
  | 'parting'
  /** It wounds whoever strikes it. */
  | 'thorns'
  /** It wounds whoever kills it. */
  | 'burst'
  /** It heals whoever kills it. */
  | 'feast';

/** How much of a trait a monster has: 0 if it is not its own. */
export function amountOf({ trait }: { readonly trait?: Trait }, id: TraitId): number {
  return trait?.id === id ? trait.amount : 0;
}

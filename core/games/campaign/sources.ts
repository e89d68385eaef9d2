import type { BossId, HeroId } from './content/heroes.ts';
import type { RelicId } from './content/relics.ts';
import type { Hardship } from './tables.ts';

/** The rules that can change a number by themselves. */
export type RuleId =
  | 'rank'
  | 'temper'
  | 'might'
  | 'wrath'
  | 'wear'
  | 'battle'
  | 'recovery'
  | 'rest'
  | 'regroup'
  | 'new-land'
  | 'victory'
  | 'bounty'
  | 'defeat'
  | 'price'
  | 'offer';

/** Why a number changed. A trait's holds the rank at which it acts. */
export type Source =
  | `trait:${HeroId}:${number}`
  | `relic:${RelicId}`
  | `boss:${BossId}`
  | `hardship:${Hardship}`
  | `rule:${RuleId}`;

export type Reason =
  | { readonly kind: 'trait'; readonly id: HeroId; readonly rank: number }
  | { readonly kind: 'relic'; readonly id: RelicId }
  | { readonly kind: 'boss'; readonly id: BossId }
  | { readonly kind: 'hardship'; readonly id: Hardship }
  | { readonly kind: 'rule'; readonly id: RuleId };

/** Takes apart a `Source`, which a match holds as a plain string. */
export function reasonOf(source: string): Reason {
  const [kind, id, rank] = source.split(':');
  return (rank === undefined ? { kind, id } : { kind, id, rank: Number(rank) }) as Reason;
}

/** One term of a sum. */
export interface Part {
  readonly source: Source;
  readonly amount: number;
}

export function totalOf(parts: readonly Part[]): number {
  return parts.reduce((total, { amount }) => total + amount, 0);
}

export interface Sourced<Value> {
  readonly source: Source;
  readonly value: Value;
}

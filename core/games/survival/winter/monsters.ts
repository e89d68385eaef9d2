import type { Monster } from '../tables.ts';
import type { Trait } from '../traits.ts';

export interface Breed {
  readonly monster: Monster;
  readonly damage: number;
  /** A world may make it a little more or less. */
  readonly health: number;
  readonly reward: number;
  readonly trait: Trait;
}

/**
 * The monsters that each lair draws from, the weakest lair first. Stored runs make their worlds from
 * this table, so under rules 1 it never changes.
 */
// prettier-ignore
export const BREEDS: Readonly<Record<'cave' | 'forest' | 'river', readonly Breed[]>> = {
  cave: [
    { monster: 'Bat',       damage: 3, health: 10, reward: 5,  trait: { id: 'drain',   amount: 2 } },
    { monster: 'Goblin',    damage: 3, health: 11, reward: 15, trait: { id: 'thief',   amount: 1 } },
    { monster: 'Spider',    damage: 3, health: 10, reward: 5,  trait: { id: 'pierce',  amount: 1 } },
    { monster: 'Porcupine', damage: 2, health: 10, reward: 5,  trait: { id: 'thorns',  amount: 1 } },
    { monster: 'Wisp',      damage: 2, health: 9,  reward: 5,  trait: { id: 'burst',   amount: 3 } },
  ],
  forest: [
    { monster: 'Wolf',      damage: 3, health: 13, reward: 10, trait: { id: 'pack',    amount: 1 } },
    { monster: 'Lynx',      damage: 4, health: 12, reward: 10, trait: { id: 'ambush',  amount: 1 } },
    { monster: 'Owl',       damage: 3, health: 11, reward: 10, trait: { id: 'flurry',  amount: 1 } },
    { monster: 'Stag',      damage: 5, health: 16, reward: 5,  trait: { id: 'feast',   amount: 4 } },
    { monster: 'Ghost',     damage: 4, health: 13, reward: 10, trait: { id: 'ward',    amount: 1 } },
  ],
  river: [
    { monster: 'Mammoth',   damage: 8, health: 22, reward: 15, trait: { id: 'slow',    amount: 1 } },
    { monster: 'Golem',     damage: 6, health: 15, reward: 15, trait: { id: 'armor',   amount: 2 } },
    { monster: 'Boar',      damage: 5, health: 19, reward: 10, trait: { id: 'rage',    amount: 3 } },
    { monster: 'Harpy',     damage: 6, health: 18, reward: 15, trait: { id: 'parting', amount: 4 } },
  ],
};

export const ALL_BREEDS: readonly Breed[] = Object.values(BREEDS).flat();

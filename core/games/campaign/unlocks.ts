import { RELIC_IDS, type RelicId } from './content/relics.ts';

/** The starting choices. A run offers three of those that are open. */
export const GIFTS = [
  'purse',
  'companion',
  'training',
  'veteran',
  'heirloom',
  'pact',
  'charm',
] as const;
export type Gift = (typeof GIFTS)[number];

const LOCKED_GIFTS = ['veteran', 'heirloom', 'pact', 'charm'] as const satisfies Gift[];

const LOCKED_RELICS = [
  'spiked-mail',
  'ember-urn',
  'sundial',
  'warding-mirror',
  'tattered-flag',
  'rivals-knot',
  'oath-ring',
  'dragons-hoard',
  'cracked-hourglass',
  'ancient-scroll',
] as const satisfies RelicId[];

/** What has to be opened by play. `progress.ts` says how. */
export const UNLOCK_IDS = [...LOCKED_GIFTS, ...LOCKED_RELICS] as const;
export type UnlockId = (typeof UNLOCK_IDS)[number];

const LOCKED = new Set<string>(UNLOCK_IDS);

export function isOpen(id: Gift | RelicId, opened: readonly string[]): boolean {
  return !LOCKED.has(id) || opened.includes(id);
}

export function isGift(id: Gift | RelicId): id is Gift {
  return GIFTS.some((gift) => gift === id);
}

export function openRelics(opened: readonly UnlockId[]): RelicId[] {
  return RELIC_IDS.filter((id) => isOpen(id, opened));
}

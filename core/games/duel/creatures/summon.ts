import type { Kind } from '../rules.ts';
import type { DuelSettings } from '../settings.ts';
import type { Creature, Identity } from './creature.ts';
import { Demon } from './demon.ts';
import { Dwarf } from './dwarf.ts';
import { Elf } from './elf.ts';
import { Wizard } from './wizard.ts';

/** A creature as the player picks it. */
export interface Entrant {
  readonly name: string;
  readonly kind: Kind;
}

/** A creature at one instant, as plain data. */
export interface Status extends Entrant, Identity {
  /** "Merlin the Wizard" */
  readonly title: string;
  readonly hitPoints: number;
}

const MAKERS: Readonly<Record<Kind, (identity: Identity, settings: DuelSettings) => Creature>> = {
  wizard: (identity, settings) => new Wizard(identity, settings, false),
  'wizard+wand': (identity, settings) => new Wizard(identity, settings, true),
  elf: (identity, settings) => new Elf(identity, settings),
  dwarf: (identity, settings) => new Dwarf(identity, settings),
  demon: (identity, settings) => new Demon(identity, settings),
};

export function summon({ name, kind }: Entrant, settings: DuelSettings, entry = 0): Creature {
  return MAKERS[kind]({ name, entry }, settings);
}

export function statusOf(creature: Creature): Status {
  const { name, entry, species, hitPoints } = creature;
  const kind = creature instanceof Wizard && creature.hasWand ? 'wizard+wand' : species;
  return { name, kind, entry, title: String(creature), hitPoints };
}

import { findByName, parseTypedName, sameName } from '../../shared/names.ts';
import { fail, ok, type Result } from '../../shared/result.ts';

export const NPC_LEVELS = ['random', 'veteran', 'master', 'rival'] as const;
export type NpcLevel = (typeof NPC_LEVELS)[number];

/** Each level plays under its own name, and so has its own record and rating. */
export const NPC_NAMES: Readonly<Record<NpcLevel, string>> = {
  random: 'NPC',
  veteran: 'Veteran NPC',
  master: 'Master NPC',
  rival: 'Rival NPC',
};

/** The level that the log calls by this name. Undefined for a person. */
export function levelNamed(name: string): NpcLevel | undefined {
  return NPC_LEVELS.find((level) => NPC_NAMES[level] === name);
}

export function parsePlayerName(text: string): Result<string> {
  const name = parseTypedName(text);
  if (name.ok && Object.values(NPC_NAMES).some((taken) => sameName(taken, name.value))) {
    return fail('name-npc', { name: name.value });
  }
  return name;
}

/** The name of the second player at one computer, which must differ from the first's. */
export function parseOpponentName(
  text: string,
  player: string,
  known: readonly string[] = [],
): Result<string> {
  const name = known.includes(text) ? ok(text) : parsePlayerName(text);
  const everyone = [player, ...known].map((one) => ({ name: one }));
  if (name.ok && findByName(everyone, name.value)?.name === player) {
    return fail('name-taken.first-player', { player });
  }
  return name;
}

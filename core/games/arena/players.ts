import { parseName, sameName } from '../../shared/names.ts';
import { fail, type Result } from '../../shared/result.ts';

export const NPC_LEVELS = ['random', 'veteran', 'master', 'rival'] as const;
export type NpcLevel = (typeof NPC_LEVELS)[number];

/** Each level plays under its own name, and so has its own record and rating. */
export const NPC_NAMES: Readonly<Record<NpcLevel, string>> = {
  random: 'NPC',
  veteran: 'Veteran NPC',
  master: 'Master NPC',
  rival: 'Rival NPC',
};

export function parsePlayerName(text: string): Result<string> {
  const name = parseName(text);
  if (name.ok && Object.values(NPC_NAMES).some((taken) => sameName(taken, name.value))) {
    return fail('name-npc', `The computer plays as “${name.value}”. Choose another name.`);
  }
  return name;
}

/** The name of the second player at one computer, which must differ from the first's. */
export function parseOpponentName(text: string, player: string): Result<string> {
  const name = parsePlayerName(text);
  if (name.ok && sameName(name.value, player)) {
    return fail('name-taken', `${player} is the first player. Choose another name.`);
  }
  return name;
}

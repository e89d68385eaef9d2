import { bySlot, TEAM_SIZE, type Hero, type Team } from '../../../../core/battle/hero.ts';
import { itemAt } from '../../../../core/shared/lists.ts';

/**
 * The heroes of these names, each in its place. A place whose hero the list no longer holds goes to
 * the next free one from position `first` on. The list has at least three heroes.
 */
export function namedTeam(heroes: readonly Hero[], names: readonly string[], first: number): Team {
  const kept = bySlot((slot) =>
    heroes.find(({ name }) => name === names[slot] && names.indexOf(name) === slot),
  );
  const start = first % heroes.length;
  const free = [...heroes.slice(start, start + TEAM_SIZE), ...heroes.slice(0, TEAM_SIZE)].filter(
    (hero) => !kept.includes(hero),
  );
  let taken = 0;
  return bySlot((slot) => kept[slot] ?? itemAt(free, taken++));
}

import { sum } from '../../../shared/lists.ts';
import { nameKey } from '../../../shared/names.ts';
import type { Hero, Team } from '../../../battle/hero.ts';
import { toTeam } from '../../../battle/team.ts';
import type { Mix } from './odds.ts';
import { ordersOf } from './orders.ts';

/** Each match counts this much of the one after it, so that a change of habit soon shows. */
const MEMORY = 0.8;
const MATCHES_REMEMBERED = 30;

/** What an order that the player has never shown counts for. The latest match counts 1. */
const UNSEEN_ORDER = 0.05;

function normalize(mix: Mix): Mix {
  const total = sum(mix.map(({ weight }) => weight));
  return mix.map(({ team, weight }) => ({ team, weight: weight / total }));
}

/** A player's recent teams that `heroes` can still field, weighted by how recent they are. */
export function recallHabits(recent: readonly (readonly string[])[], heroes: readonly Hero[]): Mix {
  const byName = new Map(heroes.map((hero) => [nameKey(hero.name), hero]));
  return recent
    .map((names) => toTeam(names.flatMap((name) => byName.get(nameKey(name)) ?? [])))
    .flatMap((team) => (team.ok ? [team.value] : []))
    .slice(0, MATCHES_REMEMBERED)
    .map((team, age) => ({ team, weight: MEMORY ** age }));
}

/** The player's next team: their habits, with `surprise` matches' worth of `otherwise`. */
export function predictTeam(habits: Mix, otherwise: Mix, surprise: number): Mix {
  const unknown = otherwise.map(({ team, weight }) => ({ team, weight: weight * surprise }));
  return normalize([...habits, ...unknown]);
}

/** How much the player has fielded a hero: anywhere, or in one slot. */
export function fondnessFor(name: string, habits: Mix, slot?: number): number {
  const fields = (team: Team): boolean =>
    team.some((hero, place) => hero.name === name && (slot ?? place) === place);
  return sum(habits.filter(({ team }) => fields(team)).map(({ weight }) => weight));
}

/** How the player will order three heroes, from the slots that they have given each. */
export function predictOrder(trio: Team, habits: Mix): Mix {
  return normalize(
    ordersOf(trio).map((team) => ({
      team,
      weight: team.reduce(
        (weight, { name }, slot) => weight * (UNSEEN_ORDER + fondnessFor(name, habits, slot)),
        1,
      ),
    })),
  );
}

import type { Team } from '../../battle/hero.ts';
import { randomTeam } from '../../battle/team.ts';
import { createRandom, type Random } from '../../shared/random.ts';
import type { NpcView } from './analysis/npc.ts';

/** The stream of chance for the NPC's secret pick, at every level. */
export function npcPickChance({ seed }: NpcView): Random {
  return createRandom(seed, 'npc team');
}

/** The NPC's secret pick, if its level needs no search. Apart from the solver, which is slow to load. */
export function drawnNpcTeam(view: NpcView): Team | undefined {
  return view.level === 'random' ? randomTeam(view.heroes, npcPickChance(view)) : undefined;
}

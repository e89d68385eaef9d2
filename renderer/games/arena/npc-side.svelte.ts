import type { NpcView } from '../../../core/games/arena/analysis/npc.ts';
import type { Team } from '../../../core/battle/hero.ts';
import { drawnNpcTeam } from '../../../core/games/arena/npc-draw.ts';
import type { Sides } from '../../../core/shared/sides.ts';
import { watchJob } from '../../analysis/job.svelte.ts';

interface NpcSide {
  /** Undefined while it thinks. */
  readonly team: Team | undefined;
  readonly progress: number;
}

/**
 * The NPC's secret choice, made while the player makes theirs. It is given what is open, and no
 * more: `drafted` holds both teams as a Draft picked them, and is undefined for a secret pick.
 */
export function watchNpcSide(
  view: () => NpcView | undefined,
  drafted: () => Sides<Team> | undefined,
): NpcSide {
  const ordering = $derived.by(() => {
    const [npc, teams] = [view(), drafted()];
    return npc && teams && { ...npc, own: teams.b, enemy: teams.a };
  });
  const picking = $derived(drafted() ? undefined : view());
  // A random pick is not worth a worker.
  const atRandom = $derived(picking && drawnNpcTeam(picking));

  const order = watchJob('npcOrder', () => ordering);
  const pick = watchJob('npcTeam', () => (atRandom ? undefined : picking));
  return {
    get team() {
      return atRandom ?? pick.output ?? order.output;
    },
    get progress() {
      return pick.fraction;
    },
  };
}

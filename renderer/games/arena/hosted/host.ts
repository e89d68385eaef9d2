import crossedSwords from 'game-icon:crossed-swords';
import type { ArenaTerms } from '../../../../core/games/arena/host.ts';
import { NPC_LEVELS } from '../../../../core/games/arena/players.ts';
import { NPC_EMBLEMS } from '../../../players/emblems.ts';
import type { MatchHost } from '../../../shell/match-host.ts';
import { t } from '../../../ui/text.ts';
import HostedMatch from './HostedMatch.svelte';
import Terms from './Terms.svelte';

export default {
  figure: crossedSwords,
  levels: NPC_LEVELS.map((level) => ({
    level,
    name: () => t(`arena.npc.${level}`),
    emblem: NPC_EMBLEMS[level],
  })),
  Terms,
  describe(terms) {
    const { format, minutes, heroes } = terms as ArenaTerms;
    return t('arena.hosted.terms', { format, minutes, count: heroes.length });
  },
  Match: HostedMatch,
} satisfies MatchHost;

import crossedSwords from 'game-icon:crossed-swords';
import type { ArenaTerms } from '../../../../core/games/arena/host.ts';
import type { MatchHost } from '../../../shell/match-host.ts';
import { t } from '../../../ui/text.ts';
import { OPPONENTS } from '../menu/tiles.ts';
import HostedMatch from './HostedMatch.svelte';
import Terms from './Terms.svelte';

export default {
  figure: crossedSwords,
  levels: OPPONENTS.filter((tile) => tile.value !== 'player').map(({ value, figure, tone }) => ({
    level: value,
    name: () => t(`arena.npc.${value}`),
    emblem: { figure, color: `var(--${tone.toLowerCase()})` },
  })),
  Terms,
  describe(terms) {
    const { format, minutes, heroes } = terms as ArenaTerms;
    return t('arena.hosted.terms', { format, minutes, count: heroes.length });
  },
  Match: HostedMatch,
} satisfies MatchHost;

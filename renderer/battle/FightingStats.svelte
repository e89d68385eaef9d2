<script lang="ts">
  import type { Match } from '../../core/battle/match.ts';
  import type { Post, PowerEvent } from '../../core/battle/powers.ts';
  import { formatNumber } from '../ui/format.ts';
  import StatIcon from '../ui/hero/StatIcon.svelte';
  import { t } from '../ui/text.ts';
  import FighterStat from './FighterStat.svelte';

  interface Props {
    match: Match;
    post: Post;
    events?: readonly PowerEvent[];
  }

  const { match, post, events }: Props = $props();
  const SHOWN = ['attack', 'defense', 'speed'] as const;
  /** With more digits or letters than this, the icons alone name the stats. */
  const ROOMY_DIGITS = 14;
  const ROOMY_LETTERS = 20;

  const { stats } = $derived(match.fighters[post.side][post.slot]);
  const digits = $derived(SHOWN.map((stat) => formatNumber(stats[stat])).join('').length);
  const letters = $derived(SHOWN.map((stat) => t(`common.stat.${stat}`)).join('').length);
  const crowded = $derived(digits > ROOMY_DIGITS || letters > ROOMY_LETTERS);
</script>

{#each SHOWN as stat (stat)}
  <span class="stat">
    <StatIcon {stat} />
    <span class={crowded ? 'sr-only' : 'soft'}>{t(`common.stat.${stat}`)}</span>
    <b><FighterStat {match} {post} {stat} {events} /></b>
  </span>
{/each}

<style>
  .stat {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    height: 1.5rem;
    color: var(--text);
  }
</style>

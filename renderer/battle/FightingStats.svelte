<script lang="ts">
  import type { Fighter } from '../../core/battle/match.ts';
  import { formatNumber } from '../../core/shared/numbers.ts';
  import { STAT_NAMES } from '../ui/hero/stat-text.ts';
  import StatExplained from '../ui/hero/StatExplained.svelte';
  import StatIcon from '../ui/hero/StatIcon.svelte';

  interface Props {
    fighter: Fighter;
  }

  const { fighter }: Props = $props();
  const SHOWN = ['attack', 'defense', 'speed'] as const;
  /** With more digits than this, the icons alone name the stats. */
  const ROOMY_DIGITS = 14;
  const crowded = $derived(
    SHOWN.map((stat) => formatNumber(fighter.stats[stat])).join('').length > ROOMY_DIGITS,
  );
</script>

{#each SHOWN as stat (stat)}
  <span class="stat">
    <StatIcon {stat} />
    <span class={crowded ? 'sr-only' : 'soft'}>{STAT_NAMES[stat]}</span>
    <b><StatExplained hero={fighter.hero} factors={fighter.factors} {stat} /></b>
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

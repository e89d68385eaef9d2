<script lang="ts">
  import { STATS, type Stat } from '../../../core/battle/hero.ts';
  import { t } from '../text.ts';
  import { explainStat } from './stat-text.ts';
  import StatIcon from './StatIcon.svelte';

  const { stats = STATS }: { stats?: readonly Stat[] } = $props();
</script>

<ul class="soft" aria-label={t('hero.legend.stats')}>
  {#each stats as stat (stat)}
    <li><StatIcon {stat} /> {explainStat(stat)}</li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--s4);
    /* Longer words take a second line, and leave the header's subtitle its room. */
    max-width: max(28rem, 36vw);
    white-space: nowrap;
  }
</style>

<script lang="ts">
  import { STATS } from '../../../core/battle/hero.ts';
  import { STAT_NAMES } from './stat-text.ts';
  import StatIcon from './StatIcon.svelte';
</script>

<ul class="soft" aria-label="Stats">
  {#each STATS as stat (stat)}
    <li><StatIcon {stat} /> {STAT_NAMES[stat]}{stat === 'speed' ? ' (lower is faster)' : ''}</li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1) var(--s4);
    white-space: nowrap;
  }
</style>

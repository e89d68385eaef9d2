<script lang="ts">
  import { STATS } from '../../../core/battle/hero.ts';
  import { t } from '../text.ts';
  import StatIcon from './StatIcon.svelte';
</script>

<ul class="soft" aria-label={t('hero.legend.stats')}>
  {#each STATS as stat (stat)}
    <li><StatIcon {stat} /> {t(stat === 'speed' ? 'hero.legend.speed' : `common.stat.${stat}`)}</li>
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

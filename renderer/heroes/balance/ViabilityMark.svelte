<script lang="ts">
  import { formatShare } from '../../ui/format.ts';
  import { GLYPHS } from '../../ui/glyphs.ts';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../ui/text.ts';
  import type { Viability } from './viability.svelte.ts';

  interface Props {
    viability: Viability;
    name: string;
  }

  const { viability, name }: Props = $props();
  const standing = $derived(viability.standingOf(name));
</script>

<span class="mark">
  {#if standing?.viable}
    <span class="verdict good">
      <Icon path={GLYPHS.check} size="0.875rem" />{t('heroes.viable')}
    </span>
    <span class="line">
      <span class="track"><span class="share" style:scale="{standing.share} 1"></span></span>
      {#if standing.share > 0}
        <span class="tabular" aria-hidden="true">{formatShare(standing.share)}</span>
        <span class="sr-only">
          {t('heroes.viable.share', { share: formatShare(standing.share) })}
        </span>{/if}
    </span>
  {:else if standing}
    <span class="verdict soft">
      <Icon path={GLYPHS.fall} size="0.75rem" />{t('heroes.viable.not')}
    </span>
  {:else if viability.job.output}
    <span class="soft">{t('heroes.viable.unrated')}</span>
  {/if}
</span>

<style>
  .mark {
    position: relative;
    display: inline-grid;
    flex: none;
    align-content: center;
    min-width: 7.25rem;
    font: 600 var(--fs-body) / var(--lh-body) var(--font-ui);
    text-align: start;
    white-space: nowrap;
  }

  .line {
    display: flex;
    align-items: center;
    gap: var(--s2);
    height: 1lh;
  }

  .verdict {
    display: flex;
    align-items: center;
    gap: var(--s1);
  }

  .track {
    flex: none;
    width: 3rem;
    height: 0.25rem;
    background: var(--ink);
  }

  .share {
    display: block;
    height: 100%;
    background: var(--gold);
    transform-origin: left;
  }
</style>

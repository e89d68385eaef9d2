<script lang="ts">
  import compass from 'game-icon:compass';
  import { VList } from 'virtua/svelte';
  import type { Story } from '../../../../core/games/survival/story.ts';
  import Figure from '../../../ui/Figure.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { t } from '../../../ui/text.ts';
  import { PLACE_ART } from '../art.ts';
  import { placeName } from '../words.ts';
  import { tell } from './chapter-text.ts';

  /** The story day by day, in ink on parchment. Fills its parent. */
  interface Props {
    story: Story;
  }

  const { story }: Props = $props();
  const { chapters, last } = $derived(story);
</script>

<div class="page">
  <span class="watermark"><Icon path={compass} size="9rem" /></span>
  {#if chapters.length === 0}
    <p class="blank display">{t('survival.story.blank')}</p>
  {:else}
    <VList data={[...chapters]} tabindex={0} role="group" aria-label={t('survival.story')}>
      {#snippet children(chapter)}
        {const { figure, color, deep } = $derived(PLACE_ART[chapter.place])}
        <div class="chapter">
          <b class="display day">
            {chapter.place === 'tool-store' ? '' : t('survival.visit.day', { day: chapter.day })}
          </b>
          <span class="seal" style:background-color={deep}><Figure path={figure} {color} /></span>
          <p><b class="display">{placeName(chapter.place)}</b> {tell(chapter, last)}</p>
        </div>
      {/snippet}
    </VList>
  {/if}
</div>

<style>
  .page {
    position: relative;
    height: 100%;
    min-height: 0;
    padding: var(--s2);
    border-inline: 0.5rem solid var(--cinnabar-lo);
    border-radius: var(--r-chip);
    background: radial-gradient(#ead3a2, var(--parchment) 70%, #c9ab73);
    box-shadow: 0 0 0 2px var(--ink);
    color: var(--ink);
    contain: size;
  }

  .page :global(:focus-visible) {
    outline-color: var(--ink);
  }

  .watermark {
    position: absolute;
    right: var(--s4);
    bottom: var(--s4);
    opacity: 0.1;
  }

  .chapter {
    display: grid;
    grid-template-columns: minmax(3.6rem, auto) auto 1fr;
    align-items: center;
    gap: var(--s3);
    margin-inline: var(--s2);
    padding-block: 0.35rem;
    border-bottom: 1px dotted #6b4e2688;
  }

  .display {
    margin-right: var(--s1);
    font-size: 1.125rem;
  }

  .day {
    color: var(--cinnabar-lo);
  }

  .seal {
    width: 2.25rem;
    height: 2.25rem;
    padding: 0.3rem;
    border-radius: 50%;
  }

  .blank {
    padding: var(--s5);
    text-align: center;
  }
</style>

<script lang="ts">
  import { storyOf, isWinter } from '../../../../core/games/survival/replay.ts';
  import type { Run } from '../../../../core/games/survival/run.ts';
  import Button from '../../../ui/Button.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import { t } from '../../../ui/text.ts';
  import { verdictOf } from '../story/chapter-text.ts';
  import Chapters from '../story/Chapters.svelte';
  import SeedLine from '../story/SeedLine.svelte';
  import Tallies from '../story/Tallies.svelte';
  import { titleOf, formatPar, formatOdds } from '../words.ts';

  interface Props {
    run: Run;
    yardstick: number | undefined;
    onreplay: () => void;
    onreview: () => void;
  }

  const { run, yardstick, onreplay, onreview }: Props = $props();
  const story = $derived(storyOf(run));
  const won = $derived(story.outcome === 'won');
  const measure = $derived.by(() => {
    if (isWinter(run)) return t('winter.told', { chance: formatOdds(yardstick) });
    const par = formatPar(yardstick);
    if (!won || yardstick === undefined) return t('survival.par', { par });
    const gap = formatPar(Math.abs(story.days - yardstick));
    return t('survival.against-par.full', { under: story.days < yardstick, gap, par });
  });
</script>

<Panel aria-label={t('survival.history.chosen')}>
  <div class="head">
    <div class="words">
      <h2 class="truncate" title={titleOf(run)}>{titleOf(run)}</h2>
      <p class="soft"><b class={won ? 'good' : 'bad'}>{verdictOf(story)}</b> · {measure}</p>
    </div>
    {#if isWinter(run)}<Button onclick={onreview}>{t('winter.review')}</Button>{/if}
    <Button variant="primary" onclick={onreplay}>{t('survival.history.replay')}</Button>
  </div>
  <div class="body">
    <Tallies {story} level={3} />
    {#key run}<Chapters {story} />{/key}
  </div>
  <SeedLine {run} outcome={story.outcome} />
</Panel>

<style>
  .head {
    display: flex;
    align-items: center;
    gap: var(--s3);
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  h2 {
    font-size: var(--fs-head);
  }

  .body {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.2fr);
    gap: var(--s4);
    min-height: 0;
  }
</style>

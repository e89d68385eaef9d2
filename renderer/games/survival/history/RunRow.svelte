<script lang="ts">
  import { formatDay, formatTimeOfDay } from '../../../../core/shared/time.ts';
  import { storyOf, type Run } from '../../../../core/games/survival/run.ts';
  import Figure from '../../../ui/Figure.svelte';
  import { CHARACTER_ART } from '../art.ts';
  import { verdictOf } from '../story/chapter-text.ts';

  interface Props {
    run: Run;
  }

  const { run }: Props = $props();
  const story = $derived(storyOf(run));
  const won = $derived(story.outcome === 'won');
  const { figure, color } = $derived(CHARACTER_ART[run.setup.character]);
  const marks = $derived(
    [run.origin.startsWith('daily') && 'Daily', run.hints > 0 && 'Hints'].filter(Boolean),
  );
</script>

<div class="run">
  <Figure path={figure} {color} size="2.5rem" spent={!won} />
  <div class="words">
    <p>
      <b class={['display truncate', { good: won }]}>{verdictOf(story)}</b>
      <span class="gold">{marks.join(' · ')}</span>
    </p>
    <p class="soft">
      <span class="truncate">{run.player}</span>
      <span class="tabular">{formatDay(run.started)} {formatTimeOfDay(run.started)}</span>
    </p>
  </div>
</div>

<style>
  .run,
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--s2);
    white-space: nowrap;
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  b {
    font-size: 1.125rem;
  }
</style>

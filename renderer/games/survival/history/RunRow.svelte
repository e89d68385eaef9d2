<script lang="ts">
  import { storyOf } from '../../../../core/games/survival/replay.ts';
  import type { Run } from '../../../../core/games/survival/run.ts';
  import { whyUnranked } from '../../../../core/runs/bests.ts';
  import RunLine from '../../../runs/RunLine.svelte';
  import { GLYPHS } from '../../../ui/glyphs.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { t } from '../../../ui/text.ts';
  import { CHARACTER_ART } from '../art.ts';
  import { verdictOf } from '../story/chapter-text.ts';

  interface Props {
    run: Run;
  }

  const { run }: Props = $props();
  const story = $derived(storyOf(run));
  const won = $derived(story.outcome === 'won');
  const { figure, color } = $derived(CHARACTER_ART[run.setup.character]);
  const unranked = $derived(whyUnranked(run));
  const marks = $derived(
    [
      ...(run.origin.startsWith('daily') ? (['daily'] as const) : []),
      ...(unranked && unranked !== 'hints' ? [unranked] : []),
      ...(run.hints > 0 ? (['hints'] as const) : []),
    ].map((mark) => t(`survival.mark.${mark}`)),
  );
</script>

<RunLine {run} verdict={verdictOf(story)} {won} {figure} {color}>
  <span class="soft">
    {marks.join(' · ')}
    {#if won && !unranked}<span class="gold">
        <Icon path={GLYPHS.check} />
        {t('survival.mark.counts')}
      </span>{/if}
  </span>
</RunLine>

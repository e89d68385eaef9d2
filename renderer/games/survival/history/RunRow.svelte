<script lang="ts">
  import { storyOf } from '../../../../core/games/survival/replay.ts';
  import type { Run } from '../../../../core/games/survival/run.ts';
  import { playerOf } from '../../../../core/players/identity.ts';
  import { whyUnranked } from '../../../../core/runs/bests.ts';
  import { formatDay, formatTimeOfDay } from '../../../../core/shared/time.ts';
  import PlayerBadge from '../../../players/PlayerBadge.svelte';
  import { session } from '../../../shell/session.svelte.ts';
  import Figure from '../../../ui/Figure.svelte';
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

<div class="run">
  <Figure path={figure} {color} size="2.5rem" spent={!won} />
  <div class="words">
    <p>
      <b class={['display truncate', { good: won }]} title={verdictOf(story)}>{verdictOf(story)}</b>
      <span class="soft">
        {marks.join(' · ')}
        {#if won && !unranked}<span class="gold">
            <Icon path={GLYPHS.check} />
            {t('survival.mark.counts')}
          </span>{/if}
      </span>
    </p>
    <p class="soft">
      <PlayerBadge name={playerOf(session.state.profiles, run).name} size="1.25rem" />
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

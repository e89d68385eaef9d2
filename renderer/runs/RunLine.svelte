<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Run } from '../../core/runs/run.ts';
  import PlayerBadge from '../players/PlayerBadge.svelte';
  import { session } from '../shell/session.svelte.ts';
  import { formatMoment } from '../ui/format.ts';
  import Figure from '../ui/Figure.svelte';

  /** A run's row in History: how it ended, who played it, and when. */
  interface Props {
    run: Run;
    verdict: string;
    won: boolean;
    figure: string;
    color?: string;
    /** Stands at the far end of the verdict's line. */
    children: Snippet;
  }

  const { run, verdict, won, figure, color, children }: Props = $props();
</script>

<div class="run">
  <Figure path={figure} {color} size="2.5rem" spent={!won} />
  <div class="words">
    <p>
      <b class={['display truncate', { good: won }]} title={verdict}>{verdict}</b>
      {@render children()}
    </p>
    <p class="soft">
      <PlayerBadge name={session.playerOf(run).name} size="1.25rem" />
      <span class="tabular">{formatMoment(run.started)}</span>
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

  .words,
  b {
    flex: 1;
    min-width: 0;
  }

  b {
    font-size: 1.125rem;
  }
</style>

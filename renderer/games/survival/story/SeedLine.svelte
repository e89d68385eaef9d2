<script lang="ts">
  import { isWinter } from '../../../../core/games/survival/replay.ts';
  import type { Run } from '../../../../core/games/survival/run.ts';
  import { whyUnranked } from '../../../../core/runs/bests.ts';
  import SeedToCopy from '../../../runs/SeedToCopy.svelte';
  import { t } from '../../../ui/text.ts';

  /** A run's seed, and whether it counts. */
  interface Props {
    run: Run;
    outcome: string | null;
  }

  const { run, outcome }: Props = $props();
  const standing = $derived.by(() => {
    const unranked = whyUnranked(run);
    if (unranked) return unranked === 'hints' ? 'hinted' : unranked;
    if (outcome === null) return 'will-count';
    return outcome === 'won' ? 'counts' : 'lost';
  });
</script>

<div class="seed">
  <p class="row">
    <SeedToCopy seed={run.setup.seed} large />
    {#if isWinter(run)}<span class="caps">
        {t('winter.level', { level: run.setup.level })}
      </span>{/if}
  </p>
  <p class="soft">
    {#if run.hints > 0}<b class="bad">{t('survival.seed.hints', { hints: run.hints })}</b>{/if}
    {t(`survival.seed.${standing}`)}
  </p>
</div>

<style>
  .seed {
    min-width: 0;
  }

  .row {
    display: flex;
    align-items: center;
    gap: var(--s2);
  }
</style>

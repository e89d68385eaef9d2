<script lang="ts">
  import { CAMPAIGN, type ListedCampaign } from '../../../../core/games/campaign/run.ts';
  import { MAX_LEVEL } from '../../../../core/games/campaign/tables.ts';
  import { DAILY_CATEGORY } from '../../../../core/runs/bests.ts';
  import { range } from '../../../../core/shared/lists.ts';
  import OwnBests from '../../../runs/OwnBests.svelte';
  import { t } from '../../../ui/text.ts';

  /** The signed-in player's best score at each level, and in a daily run. */
  interface Props {
    runs: readonly ListedCampaign[];
    onshow: (listed: ListedCampaign) => void;
  }

  const CATEGORIES = [...range(MAX_LEVEL).map((below) => String(below + 1)), DAILY_CATEGORY];

  const { runs, onshow }: Props = $props();
</script>

<OwnBests game={CAMPAIGN} {runs} heading={t('campaign-story.bests')} tight>
  {#snippet children(bestIn)}
    {#each CATEGORIES as category (category)}
      {const best = $derived(bestIn(category))}
      {const name = $derived(t('campaign-story.bests.category', { category }))}
      <button type="button" disabled={!best} onclick={() => best && onshow(best.listed)}>
        <span class="soft truncate" title={name}>{name}</span>
        <b class={['display', best?.listed.outcome === 'won' ? 'good' : 'soft']}>
          {best ? t('campaign-story.points', { points: best.points }) : '–'}
        </b>
      </button>
    {/each}
  {/snippet}
</OwnBests>

<style>
  button {
    display: grid;
    line-height: 1.3;
    padding: 0.125rem;
    border: var(--faint-line);
    border-radius: var(--r-chip);
    background: var(--ground);
  }

  button:enabled {
    border-color: var(--gold);
    background: var(--lacquer-fill);
  }

  button:enabled:hover {
    background: var(--lacquer-hi);
  }

  b {
    font-size: 1.125rem;
  }
</style>

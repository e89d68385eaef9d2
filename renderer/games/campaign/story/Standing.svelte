<script lang="ts">
  import type { ListedCampaign } from '../../../../core/games/campaign/run.ts';
  import { whyUnranked } from '../../../../core/runs/bests.ts';
  import SeedToCopy from '../../../runs/SeedToCopy.svelte';
  import { t } from '../../../ui/text.ts';

  /** A run's seed, and why it sets no best, if it cannot. */
  interface Props {
    listed: ListedCampaign;
  }

  const { listed }: Props = $props();
  const { seed } = $derived(listed.run.setup);
  const why = $derived(listed.outcome === 'abandoned' ? 'abandoned' : whyUnranked(listed.run));
</script>

<div>
  <SeedToCopy {seed} />
  {#if why}<p class="soft">{t(`campaign-story.unranked.${why}`)}</p>{/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--s2);
  }
</style>

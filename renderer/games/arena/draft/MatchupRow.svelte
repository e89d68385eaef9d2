<script lang="ts">
  import type { Matchup } from '../../../../core/games/arena/scouting.ts';
  import { describeResults } from '../../../battle/lineup/marks.ts';
  import ElementBadge from '../../../ui/ElementBadge.svelte';
  import { t } from '../../../ui/text.ts';
  import ScoutRow from './ScoutRow.svelte';

  interface Props {
    matchup: Matchup;
  }

  const { matchup }: Props = $props();
  const { enemy, results } = $derived(matchup);
  const total = $derived(results.length);
  const wins = $derived(results.filter(({ winner }) => winner === 'a').length);
  const losses = $derived(results.filter(({ winner }) => winner === 'b').length);
  const summary = $derived.by(() => {
    if (wins === total) return t('arena.draft.scout.wins');
    if (losses === total) return t('arena.draft.scout.loses');
    return t('arena.draft.scout.mixed', { wins, total });
  });
  const exact = $derived(describeResults(results));
</script>

<ScoutRow hero={enemy} title={t('arena.draft.scout.against', { hero: enemy.name })}>
  <p class="sr-only">{exact}</p>
  <p class="line" aria-hidden="true" title={exact}>
    <b class={['truncate', { good: wins > losses, bad: wins < losses }]} title={summary}>
      {summary}
    </b>
    {#each results as { environment, winner } (environment)}
      <span class={{ unwon: winner !== 'a' }}>
        <ElementBadge element={environment} name="hidden" size="0.875rem" plain />
      </span>
    {/each}
  </p>
</ScoutRow>

<style>
  .line,
  span {
    display: flex;
    align-items: center;
    gap: 1px;
  }
  b {
    flex: 1;
  }
  .unwon {
    opacity: 0.3;
    scale: 0.6;
  }
</style>

<script lang="ts">
  import { onMount } from 'svelte';
  import type { SeriesLength, SeriesScore } from '../../../../core/games/arena/series.ts';
  import { range } from '../../../../core/shared/lists.ts';
  import { formatCount } from '../../../../core/shared/numbers.ts';
  import { SIDES, type Sides } from '../../../../core/shared/sides.ts';
  import { announce } from '../../../ui/announce.ts';
  import Panel from '../../../ui/Panel.svelte';

  interface Props {
    players: Sides<string>;
    bestOf: SeriesLength;
    score: SeriesScore;
  }

  const { players, bestOf, score }: Props = $props();
  const { wins, winsNeeded, champion } = $derived(score);
  const verdict = $derived(
    champion
      ? `${players[champion]} takes the series.`
      : `First to ${winsNeeded} wins. Draws do not count.`,
  );

  onMount(() => {
    announce(`${players.a} ${wins.a}, ${players.b} ${wins.b}. ${verdict}`);
  });
</script>

<Panel heading="Best of {bestOf}" lit={champion !== undefined} padding="var(--s2) var(--s4)">
  <div>
    {#each SIDES as side (side)}
      <p class="player">
        <span class="display truncate">{players[side]}</span>
        <span class="pips" role="img" aria-label={formatCount(wins[side], 'win')}>
          {#each range(winsNeeded) as pip (pip)}<i class={{ won: pip < wins[side] }}></i>{/each}
        </span>
      </p>
    {/each}
    <p class={['truncate', champion ? 'gold' : 'soft']}>{verdict}</p>
  </div>
</Panel>

<style>
  .player,
  .pips {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--s2);
  }
  .display {
    font-size: var(--fs-name);
  }
  i {
    width: 1.1rem;
    height: 1.1rem;
    border: var(--hairline);
    border-radius: var(--r-round);
    background: var(--ink);
  }
  .won {
    background: var(--gold-fill);
  }
</style>

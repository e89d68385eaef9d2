<script lang="ts">
  import { onMount } from 'svelte';
  import type { SeriesLength, SeriesScore } from '../../../../core/games/arena/series.ts';
  import { range } from '../../../../core/shared/lists.ts';
  import { SIDES, type Sides } from '../../../../core/shared/sides.ts';
  import PlayerBadge from '../../../players/PlayerBadge.svelte';
  import { announce } from '../../../ui/announce.ts';
  import Panel from '../../../ui/Panel.svelte';
  import { t } from '../../../ui/text.ts';
  import { shortName } from '../names.ts';

  interface Props {
    players: Sides<string>;
    bestOf: SeriesLength;
    score: SeriesScore;
  }

  const { players, bestOf, score }: Props = $props();
  const { wins, winsNeeded, champion } = $derived(score);
  const verdict = $derived(
    champion
      ? t('arena.series.won', { player: shortName(players[champion]) })
      : t('arena.series.goal', { count: winsNeeded }),
  );

  onMount(() => {
    announce(
      `${t('arena.series.spoken', { ...players, winsA: wins.a, winsB: wins.b })} ${verdict}`,
    );
  });
</script>

<Panel
  heading={t('arena.series.length', { bestOf })}
  lit={champion !== undefined}
  padding="var(--s2) var(--s4)"
>
  <div>
    {#each SIDES as side (side)}
      <p class="player">
        <span class="display truncate"><PlayerBadge name={players[side]} size="1.25em" /></span>
        <span class="pips" role="img" aria-label={t('arena.series.wins', { count: wins[side] })}>
          {#each range(winsNeeded) as pip (pip)}<i class={{ won: pip < wins[side] }}></i>{/each}
        </span>
      </p>
    {/each}
    <p class={champion ? 'gold' : 'soft'}>{verdict}</p>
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
  .pips {
    flex: none;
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

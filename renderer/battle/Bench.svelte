<script lang="ts">
  import { SLOTS } from '../../core/battle/hero.ts';
  import type { Match } from '../../core/battle/match.ts';
  import type { MatchState } from '../../core/battle/state.ts';
  import type { Side, Sides } from '../../core/shared/sides.ts';
  import PlayerBadge from '../players/PlayerBadge.svelte';
  import { t } from '../ui/text.ts';
  import BenchCard from './BenchCard.svelte';

  interface Props {
    players: Sides<string>;
    match: Match;
    now: MatchState;
  }

  const { players, match, now }: Props = $props();
</script>

{#snippet team(side: Side)}
  <ol aria-label={t('battle.team', { player: players[side] })}>
    {#each SLOTS as slot (slot)}
      {const { status, health } = $derived(now.fighters[side][slot])}
      {const { hero, stats } = $derived(match.fighters[side][slot])}
      <BenchCard {hero} {status} {health} full={stats.health} />
    {/each}
  </ol>
{/snippet}

<div class="bench">
  {@render team('a')}
  <p class="score">
    <span class="display"><PlayerBadge name={players.a} size="1.25rem" /></span>
    <b class="display">{now.standing.a}</b>
    <span class="display"><PlayerBadge name={players.b} size="1.25rem" /></span>
    <b class="display">{now.standing.b}</b>
    <span class="soft label">{t('battle.standing')}</span>
  </p>
  {@render team('b')}
</div>

<style>
  .bench {
    display: grid;
    grid-template-columns: minmax(0, 1fr) max(10.5rem, 15%) minmax(0, 1fr);
    gap: var(--s1);
  }
  ol {
    display: flex;
    gap: 0.375rem;
  }
  /* One name above the other, so that each has the whole width. */
  .score {
    display: grid;
    grid-template-columns: minmax(0, max-content) 0.875rem;
    place-content: end center;
    align-items: center;
    column-gap: var(--s2);
    padding-inline: var(--s1);
    text-shadow: var(--shadow-text);
  }

  .display {
    display: grid;
    font-size: 1.125rem;
    line-height: 1.15;
  }

  b.display {
    color: var(--gold-hi);
    font-size: 1.375rem;
    line-height: 1;
    text-align: right;
  }

  .label {
    grid-column: 1 / -1;
    line-height: 1.2;
    text-align: center;
  }
</style>

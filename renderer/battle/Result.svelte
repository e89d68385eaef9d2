<script lang="ts">
  import swords from 'game-icon:crossed-swords';
  import type { Snippet } from 'svelte';
  import { SLOTS } from '../../core/battle/hero.ts';
  import type { Match } from '../../core/battle/match.ts';
  import type { Side, Sides } from '../../core/shared/sides.ts';
  import Banner from '../fight/Banner.svelte';
  import PlayerBadge from '../players/PlayerBadge.svelte';
  import ElementBadge from '../ui/ElementBadge.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../ui/text.ts';
  import { explainEnd } from './narration.ts';
  import ResultCard from './ResultCard.svelte';

  interface Props {
    players: Sides<string>;
    match: Match;
    /** Its win is the player's defeat. */
    npcSide?: Side;
    /** Under the teams, such as what the match has changed. */
    note?: Snippet;
    actions: Snippet;
  }

  const { players, match, npcSide, note, actions }: Props = $props();
  const { winner } = $derived(match);
  const ending = $derived.by(() => {
    if (winner === 'draw') return { outcome: 'draw', title: t('battle.result.draw') } as const;
    const outcome = winner === npcSide ? 'defeat' : 'victory';
    return { outcome, title: t('battle.result.wins', { player: players[winner] }) } as const;
  });
</script>

{#snippet team(side: Side)}
  <section class="team {side}" aria-label={t('battle.team', { player: players[side] })}>
    <header>
      <PlayerBadge name={players[side]} size="1.875rem" bare />
      <h2 class={['truncate', { gold: winner === side }]}>{players[side]}</h2>
      <span class="soft">{t('battle.result.survivors', { count: match.survivors[side] })}</span>
    </header>
    {#each SLOTS as slot (slot)}
      <ResultCard {match} post={{ side, slot }} />
    {/each}
  </section>
{/snippet}

<div class="result">
  <Banner {...ending} detail={explainEnd(match)} />
  <div class="teams notched">
    {@render team('a')}
    <div class="between">
      <span>
        <span class="sr-only">
          {t('battle.reveal.title', { element: t(`common.element.${match.setup.environment}`) })}
        </span>
        <span aria-hidden="true"><ElementBadge element={match.setup.environment} /></span>
      </span>
      {#each SLOTS as slot (slot)}<Icon path={swords} size="1.75rem" color="var(--gold)" />{/each}
    </div>
    {@render team('b')}
  </div>
  {#if note}<div>{@render note()}</div>{/if}
  <div class="actions">{@render actions()}</div>
</div>

<style>
  .result {
    display: grid;
    grid-template: auto minmax(0, 22rem) / minmax(0, 68rem);
    place-content: center;
    gap: var(--s4);
    padding: var(--s3) var(--s5);
    background: linear-gradient(#0e080700, #0e0807b3);
  }
  .teams {
    display: grid;
    grid-template: 2rem repeat(3, minmax(0, 1fr)) / minmax(0, 1fr) 5.5rem minmax(0, 1fr);
    row-gap: 0.375rem;
    padding: var(--s2) var(--s4) var(--s4);
  }
  .team,
  .between {
    display: grid;
    grid-row: 1 / -1;
    grid-template: subgrid / minmax(0, 1fr);
  }
  .between {
    place-items: center;
  }
  header {
    display: flex;
    align-items: center;
    gap: var(--s3);
    white-space: nowrap;
  }
  .b header {
    flex-direction: row-reverse;
  }
  h2 {
    font-size: var(--fs-head);
  }
  .actions {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--s3);
  }
  @container app (max-width: 72rem) {
    .actions {
      gap: var(--s2);
    }
    .actions > :global(.notched) {
      padding-inline: var(--s3);
    }
  }
  @container app (max-height: 45rem) {
    .result {
      gap: var(--s2);
    }
    .teams {
      padding-bottom: var(--s3);
    }
  }
</style>

<script lang="ts">
  import swords from 'game-icon:crossed-swords';
  import type { Snippet } from 'svelte';
  import { SLOTS } from '../../core/battle/hero.ts';
  import type { Match } from '../../core/battle/match.ts';
  import { formatResult } from '../../core/battle/result-text.ts';
  import type { Side, Sides } from '../../core/shared/sides.ts';
  import Banner from '../fight/Banner.svelte';
  import PlayerBadge from '../players/PlayerBadge.svelte';
  import CopyButton from '../ui/CopyButton.svelte';
  import ElementBadge from '../ui/ElementBadge.svelte';
  import Icon from '../ui/Icon.svelte';
  import Panel from '../ui/Panel.svelte';
  import { t } from '../ui/text.ts';
  import { explainEnd } from './narration.ts';
  import ResultCard from './ResultCard.svelte';

  interface Props {
    players: Sides<string>;
    match: Match;
    /** Its win is the player's defeat. */
    npcSide?: Side;
    /** Whether it also comes as text to copy, which tells only of a classic match. */
    asText: boolean;
    /** Beside the text form: the score of a series, or a word from the guide. */
    note?: Snippet;
    actions: Snippet;
  }

  const { players, match, npcSide, asText, note, actions }: Props = $props();
  const { winner } = $derived(match);
  const text = $derived(formatResult(players, match));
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
  <div class="foot">
    {#if asText}<Panel padding="var(--s2) var(--s4)">
        <textarea
          lang="en"
          readonly
          wrap="off"
          rows="5"
          aria-label={t('battle.result.as-text')}
          value={text}></textarea>
        <span class="copy"><CopyButton {text} size="small" /></span>
      </Panel>{/if}
    {@render note?.()}
  </div>
  <div class="actions">{@render actions()}</div>
</div>

<style>
  .result {
    display: grid;
    grid-template: auto minmax(0, 22rem) auto auto / minmax(0, 68rem);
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
  .foot {
    display: grid;
    grid-auto-columns: 21rem;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s3);
  }
  textarea {
    width: calc(100% - 7rem);
    margin-block: auto;
    padding: 0;
    border: 0;
    background: none;
    color: var(--text-soft);
    field-sizing: content;
    line-height: 1.3;
    resize: none;
  }
  .copy {
    position: absolute;
    inset: var(--s3) var(--s3) auto auto;
  }
  .actions {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--s3);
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

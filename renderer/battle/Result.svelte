<script lang="ts">
  import swords from 'game-icon:crossed-swords';
  import type { Snippet } from 'svelte';
  import { SLOTS } from '../../core/battle/hero.ts';
  import type { Match } from '../../core/battle/match.ts';
  import { explainResult, formatResult } from '../../core/games/arena/result-text.ts';
  import { formatCount } from '../../core/shared/numbers.ts';
  import type { Side, Sides } from '../../core/shared/sides.ts';
  import Banner from '../fight/Banner.svelte';
  import CopyButton from '../ui/CopyButton.svelte';
  import ElementBadge from '../ui/ElementBadge.svelte';
  import Icon from '../ui/Icon.svelte';
  import Panel from '../ui/Panel.svelte';
  import ResultCard from './ResultCard.svelte';

  interface Props {
    players: Sides<string>;
    match: Match;
    /** Its win is the player's defeat. */
    npcSide?: Side;
    /** Beside the text form: the score of a series, or a word from the guide. */
    note?: Snippet;
    actions: Snippet;
  }

  const { players, match, npcSide, note, actions }: Props = $props();
  const { winner, fighters, pairs } = $derived(match);
  const text = $derived(formatResult(players, match));
  const ending = $derived.by(() => {
    if (winner === 'draw') return { outcome: 'draw', title: 'Draw' } as const;
    const outcome = winner === npcSide ? 'defeat' : 'victory';
    return { outcome, title: `${players[winner]} wins` } as const;
  });
</script>

{#snippet team(side: Side)}
  <section class="team {side}" aria-label="Team {players[side]}">
    <header>
      <h2 class={['truncate', { gold: winner === side }]}>{players[side]}</h2>
      <span class="soft">{formatCount(match.survivors[side], 'survivor')}</span>
    </header>
    {#each SLOTS as slot (slot)}
      <ResultCard {side} fighter={fighters[side][slot]} fought={slot < pairs.length} />
    {/each}
  </section>
{/snippet}

<div class="result">
  <Banner {...ending} detail={explainResult(match)} />
  <div class="teams notched">
    {@render team('a')}
    <div class="between">
      <span>
        <ElementBadge element={match.setup.environment} /> <span class="sr-only">environment</span>
      </span>
      {#each SLOTS as slot (slot)}<Icon path={swords} size="1.75rem" color="var(--gold)" />{/each}
    </div>
    {@render team('b')}
  </div>
  <div class="foot">
    <Panel padding="var(--s2) var(--s4)">
      <textarea readonly wrap="off" rows="5" aria-label="The result as text" value={text}
      ></textarea>
      <span class="copy"><CopyButton {text} size="small" /></span>
    </Panel>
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
    align-items: baseline;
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

<script lang="ts">
  import swords from 'game-icon:crossed-swords';
  import { onMount } from 'svelte';
  import type { Fight } from '../../../core/games/duel/game.ts';
  import { replayDuel } from '../../../core/games/duel/record.ts';
  import type { DuelSummary } from '../../../core/games/duel/summary.ts';
  import { itemAt } from '../../../core/shared/lists.ts';
  import { formatCount } from '../../../core/shared/numbers.ts';
  import { request, subscribe } from '../../shell/bridge.ts';
  import EmptyState from '../../ui/EmptyState.svelte';
  import ListDetail from '../../ui/ListDetail.svelte';
  import { useStage } from '../../ui/stage.ts';
  import FightScreen from './fight/FightScreen.svelte';
  import Bests from './history/Bests.svelte';
  import GameDetail from './history/GameDetail.svelte';
  import GameRow from './history/GameRow.svelte';

  const show = useStage();
  /** Newest first. */
  let games = $state.raw<readonly DuelSummary[]>();
  let selected = $state(0);
  /** The fight on the stage, then those that follow it in its game. */
  let queue = $state.raw<readonly Fight[]>([]);

  function select(game: DuelSummary): void {
    selected = Math.max(0, games?.findIndex(({ record }) => record.seed === game.record.seed) ?? 0);
  }

  async function load(): Promise<void> {
    const chosen = selected > 0 ? games?.[selected] : undefined;
    games = (await request('duel:games')).toReversed();
    if (chosen) select(chosen);
  }

  function replay(fights: readonly Fight[]): void {
    queue = fights;
    show(theatre);
  }

  onMount(() => {
    void load();
    return subscribe('duel:changed', () => void load());
  });
</script>

{#snippet theatre()}
  {#each queue.slice(0, 1) as fight (fight)}
    <FightScreen
      {fight}
      onend={queue.length > 1 ? () => (queue = queue.slice(1)) : undefined}
      onleave={() => {
        show(undefined);
      }}
    />
  {/each}
{/snippet}

{#if games}
  {const all = $derived(games)}
  <ListDetail
    label="Duels"
    count={all.length}
    bind:selected
    onopen={(index) => {
      replay(replayDuel(itemAt(all, index).record));
    }}
  >
    {#snippet toolbar()}<Bests games={all} onshow={select} />{/snippet}
    {#snippet aside()}{formatCount(all.length, 'game')}{/snippet}
    {#snippet row(index)}<GameRow game={itemAt(all, index)} />{/snippet}
    {#snippet detail(index)}<GameDetail game={itemAt(all, index)} onreplay={replay} />{/snippet}
    {#snippet empty()}
      <EmptyState
        figure={swords}
        title="No duels yet"
        text="Choose Duel on the game’s Home screen. Each fight comes here once you have watched it."
      />
    {/snippet}
  </ListDetail>
{/if}

<script lang="ts">
  import { onMount } from 'svelte';
  import { itemAt } from '../../../core/shared/lists.ts';
  import { formatCount } from '../../../core/shared/numbers.ts';
  import type { Run } from '../../../core/games/survival/run.ts';
  import { request, subscribe } from '../../shell/bridge.ts';
  import EmptyState from '../../ui/EmptyState.svelte';
  import ListDetail from '../../ui/ListDetail.svelte';
  import { useStage } from '../../ui/stage.ts';
  import { CHARACTER_ART } from './art.ts';
  import PersonalBests from './history/PersonalBests.svelte';
  import RunDetail from './history/RunDetail.svelte';
  import RunReplay from './history/RunReplay.svelte';
  import RunRow from './history/RunRow.svelte';
  import { Adviser } from './par/adviser.ts';

  const adviser = new Adviser();
  const show = useStage();
  /** Oldest first. */
  let runs = $state.raw<readonly Run[]>();
  let selected = $state(0);
  let replayed = $state.raw<Run>();
  const newestFirst = $derived(runs?.toReversed() ?? []);

  async function load(): Promise<void> {
    const chosen = newestFirst[selected];
    runs = await request('survival:history');
    if (chosen && selected > 0) select(chosen);
  }

  function select(run: Run): void {
    selected = newestFirst.findIndex(({ id }) => id === run.id);
  }

  function replay(index: number): void {
    replayed = itemAt(newestFirst, index);
    show(theatre);
  }

  onMount(() => {
    void load();
    return subscribe('survival:finished', () => void load());
  });
</script>

{#snippet theatre()}
  {#if replayed}
    <RunReplay
      run={replayed}
      onback={() => {
        show(undefined);
      }}
    />
  {/if}
{/snippet}

{#if runs}
  {const finished = $derived(runs)}
  <ListDetail label="Runs" count={finished.length} bind:selected onopen={replay}>
    {#snippet toolbar()}<PersonalBests runs={finished} onshow={select} />{/snippet}
    {#snippet aside()}{formatCount(finished.length, 'run')}{/snippet}
    {#snippet row(index)}<RunRow run={itemAt(newestFirst, index)} />{/snippet}
    {#snippet detail(index)}
      {const run = $derived(itemAt(newestFirst, index))}
      <RunDetail
        {run}
        par={adviser.par(run.character)}
        onreplay={() => {
          replay(index);
        }}
      />
    {/snippet}
    {#snippet empty()}
      <EmptyState
        figure={CHARACTER_ART.samurai.figure}
        title="No runs yet"
        text="Choose Survival on the game’s Home screen. Each run comes here when it ends."
      />
    {/snippet}
  </ListDetail>
{/if}

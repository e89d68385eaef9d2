<script lang="ts" generics="S extends Shape">
  import { onMount, type Snippet } from 'svelte';
  import type { ListedRun, RunGame, Shape } from '../../core/runs/game.ts';
  import { itemAt } from '../../core/shared/lists.ts';
  import { runOffers } from '../sharing/offers.ts';
  import ShareButton from '../sharing/ShareButton.svelte';
  import { subscribe } from '../shell/bridge.ts';
  import { goHome, shownScreen } from '../shell/navigation.svelte.ts';
  import ListDetail from '../ui/ListDetail.svelte';
  import { useStage } from '../ui/stage.ts';
  import { everyonesRuns } from './everyones-runs.ts';

  /** A game's tab in History: its runs, newest first, the chosen one beside them, and its replay. */
  interface Props {
    game: RunGame<S>;
    label: string;
    /** "3 runs" */
    tally: (count: number) => string;
    /** Gets everyone's runs, oldest first. */
    bests: Snippet<[runs: readonly ListedRun<S>[], select: (listed: ListedRun<S>) => void]>;
    row: Snippet<[listed: ListedRun<S>]>;
    detail: Snippet<[listed: ListedRun<S>, replay: (part?: number) => void]>;
    /** Fills the window. `part` is whatever the detail asked for, such as one fight. */
    replay: Snippet<[listed: ListedRun<S>, close: () => void, part: number | undefined]>;
    empty: Snippet;
  }

  const { game, label, tally, bests, empty, ...parts }: Props = $props();
  const shared = shownScreen()?.shared;
  /** A run that came as a code is replayed by itself, and is in no list. */
  const watched = shared?.kind === 'run' ? (shared.listed as ListedRun<S>) : undefined;
  const show = useStage();
  let runs = $state.raw<readonly ListedRun<S>[]>();
  let selected = $state(0);
  let replayed = $state.raw<{ listed: ListedRun<S>; part: number | undefined }>();
  const newestFirst = $derived(runs?.toReversed() ?? []);

  async function load(): Promise<void> {
    const loaded = await everyonesRuns(game);
    const chosen = selected > 0 ? newestFirst[selected] : undefined;
    runs = loaded;
    if (chosen) select(chosen);
  }

  function select({ key, run }: ListedRun<S>): void {
    const same = newestFirst.findIndex((one) => one.key === key);
    selected = Math.max(
      0,
      same >= 0 ? same : newestFirst.findIndex((one) => one.run.id === run.id),
    );
  }

  function open(index: number, part?: number): void {
    replayed = { listed: itemAt(newestFirst, index), part };
    show(theatre);
  }

  function close(): void {
    show(undefined);
  }

  onMount(() => {
    if (watched) return undefined;
    void load();
    return subscribe('runs:changed', (id) => {
      if (id === game.id) void load();
    });
  });
</script>

{#snippet theatre()}
  {#if replayed}{@render parts.replay(replayed.listed, close, replayed.part)}{/if}
{/snippet}

{#if watched}
  {@render parts.replay(watched, goHome, undefined)}
{:else if runs}
  {const all = $derived(runs)}
  <ListDetail {label} count={all.length} bind:selected onopen={(index) => open(index)} {empty}>
    {#snippet toolbar()}{@render bests(all, select)}{/snippet}
    {#snippet aside()}
      <span class="aside">
        {tally(all.length)}
        <ShareButton
          round
          size="small"
          offers={() => runOffers(game, itemAt(newestFirst, selected).run)}
        />
      </span>
    {/snippet}
    {#snippet row(index)}{@render parts.row(itemAt(newestFirst, index))}{/snippet}
    {#snippet detail(index)}
      {@render parts.detail(itemAt(newestFirst, index), (part) => open(index, part))}
    {/snippet}
  </ListDetail>
{/if}

<style>
  .aside {
    display: flex;
    align-items: center;
    gap: var(--s2);
    white-space: nowrap;
  }
</style>

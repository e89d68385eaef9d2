<script module lang="ts">
  import { MatchList, NO_SEARCH } from './match-list.svelte.ts';

  /** Outlives the tab, so that a search is still there after a look at another. */
  const list = new MatchList();
</script>

<script lang="ts">
  import type { Component } from 'svelte';
  import type { MatchRecord } from '../../../../core/games/arena/record.ts';
  import { isFiltering } from '../../../../core/history/filter.ts';
  import { request } from '../../../shell/bridge.ts';
  import { announce } from '../../../ui/announce.ts';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import ListDetail from '../../../ui/ListDetail.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { useStage } from '../../../ui/stage.ts';
  import { t } from '../../../ui/text.ts';
  import MatchRow from './MatchRow.svelte';
  import NoMatches from './NoMatches.svelte';
  import SearchBar from './SearchBar.svelte';

  interface Props {
    /** A replay or a review stands in front of it. */
    covered: boolean;
  }

  type Viewer = Component<{ record: MatchRecord; closeLabel: string; onclose: () => void }>;

  const { covered }: Props = $props();
  const show = useStage();
  let timeField = $state<HTMLInputElement>();
  let opened = $state.raw<{ record: MatchRecord; Viewer: Viewer }>();

  const searching = $derived(list.search.time !== '' || isFiltering(list.search));
  const found = $derived(list.page?.found ?? 0);
  const tally = $derived(
    list.page?.isGlimpse ? t('matches.loading.text') : t('matches.count', { count: found }),
  );

  $effect(() => list.follow());

  $effect(() => {
    if (searching && list.page) announce(t('matches.found', { count: found }));
  });

  useKeys(() =>
    covered
      ? []
      : [
          { keys: ['/', 'Ctrl+f'], label: t('matches.key.time'), run: () => timeField?.select() },
          { keys: ['r'], label: t('matches.key.replay'), run: replay },
          { keys: ['v'], label: t('matches.key.review'), run: review },
          ...(searching ? [{ keys: ['Escape'], label: t('matches.key.all'), run: clear }] : []),
        ],
  );

  function clear(): void {
    list.narrow(NO_SEARCH);
  }

  function replay(): void {
    void open(import('../MatchViewer.svelte'));
  }

  function review(): void {
    void open(import('../review/Review.svelte'));
  }

  async function open(loading: Promise<{ default: Viewer }>): Promise<void> {
    if (!list.chosen || found === 0) return;
    const { id, piece } = list.chosen;
    const [logged, { default: Viewer }] = await Promise.all([
      request('history:match', { id, piece }),
      loading,
    ]);
    if (!logged?.replay.ok) {
      playSound('error');
      announce(t('matches.noReplay.announced'));
      return;
    }
    opened = { record: logged.replay.value, Viewer };
    show(viewer);
  }
</script>

{#snippet viewer()}
  {#if opened}
    <opened.Viewer
      record={opened.record}
      closeLabel={t('common.history')}
      onclose={() => show(undefined)}
    />
  {/if}
{/snippet}

<ListDetail
  label={t('matches.list')}
  count={found}
  bind:selected={list.selected}
  onrange={(first, end) => list.need(first, end)}
  onopen={replay}
>
  {#snippet toolbar()}<SearchBar {list} bind:timeField />{/snippet}
  {#snippet aside()}<span class="tabular">{tally}</span>{/snippet}
  {#snippet row(index)}<MatchRow match={list.at(index)} />{/snippet}
  {#snippet detail()}
    {#await import('./MatchDetail.svelte') then { default: MatchDetail }}
      {#if list.chosen}<MatchDetail listed={list.chosen} onreplay={replay} onreview={review} />{/if}
    {/await}
  {/snippet}
  {#snippet empty()}<NoMatches {list} onclear={clear} />{/snippet}
</ListDetail>

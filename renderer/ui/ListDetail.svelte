<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { clamp } from './clamp.ts';
  import { useKeys } from './keys.svelte.ts';
  import Panel from './Panel.svelte';
  import { playSound } from './sound/sound.ts';
  import { t } from './text.ts';

  interface Props {
    /** Names the list, and heads it. */
    label: string;
    count: number;
    /** The place of the chosen row. */
    selected?: number;
    /** In rem. All rows are of one height, so that a list of any length opens at once. */
    rowHeight?: number;
    /** The widths of the list and the detail, as a grid's columns. */
    columns?: string;
    /** Stands at the far end of the list's heading. */
    aside?: Snippet;
    /** Stands above the list and the detail: filters, or personal bests. */
    toolbar?: Snippet;
    /** One row, which holds no control. */
    row: Snippet<[index: number]>;
    /** Fills the space beside the list. */
    detail: Snippet<[index: number]>;
    /** Takes the place of both when there are no rows. */
    empty: Snippet;
    /** Runs on Enter and on a double click. */
    onopen?: (index: number) => void;
    /** Tells which rows are in the page, from `first` up to but not including `end`. */
    onrange?: (first: number, end: number) => void;
    /** The list takes the focus when it appears. */
    autofocus?: boolean;
  }

  const SPARE_ROWS = 4;
  /** A browser lays out no box much taller than this. A longer list scrolls faster than its bar. */
  const TALLEST_PX = 8_000_000;

  let {
    label,
    count,
    selected = $bindable(0),
    rowHeight = 3.75,
    columns = 'clamp(20rem, 31%, 28rem) minmax(0, 1fr)',
    aside,
    toolbar,
    row,
    detail,
    empty,
    onopen,
    onrange,
    autofocus = false,
  }: Props = $props();
  const id = $props.id();

  let list = $state<HTMLElement>();
  let scrolled = $state(0);
  let viewPx = $state(0);
  let rowPx = $state(0);

  const chosen = $derived(Math.min(selected, count - 1));
  const trackPx = $derived(Math.min(count * rowPx, TALLEST_PX));
  const pace = $derived(trackPx < TALLEST_PX ? 1 : (count * rowPx - viewPx) / (trackPx - viewPx));
  const top = $derived(clamp(scrolled, 0, trackPx - viewPx));
  const pageRows = $derived(rowPx > 0 ? Math.ceil(viewPx / rowPx) : 0);
  const first = $derived(
    rowPx > 0 ? Math.max(0, Math.floor((top * pace) / rowPx) - SPARE_ROWS) : 0,
  );
  const end = $derived(Math.min(count, first + pageRows + 2 * SPARE_ROWS));
  const shown = $derived(Array.from({ length: end - first }, (_, step) => first + step));

  $effect(() => {
    onrange?.(first, end);
  });

  $effect(() => {
    if (autofocus) list?.focus();
  });

  $effect(() => {
    if (!list) return;
    const [box, rowTop, rowBottom] = [list, chosen * rowPx, (chosen + 1) * rowPx];
    untrack(() => {
      const least = (rowBottom - viewPx) / pace;
      box.scrollTop = scrolled = Math.min(rowTop / pace, Math.max(box.scrollTop, least));
    });
  });

  useKeys(() =>
    list
      ? [{ keys: ['ArrowDown', 'ArrowUp'], label: t('ui.list.choose'), run: enter, fallback: true }]
      : [],
  );

  /** The arrows work the list from wherever the focus is, unless another screen covers it. */
  function enter(event: KeyboardEvent): void {
    list?.focus();
    if (document.activeElement === list) onkeydown(event);
  }

  function choose(index: number): void {
    const next = clamp(index, 0, count - 1);
    if (next !== chosen) playSound('pick');
    selected = next;
  }

  function onkeydown(event: KeyboardEvent): void {
    const target = new Map([
      ['ArrowUp', chosen - 1],
      ['ArrowDown', chosen + 1],
      ['PageUp', chosen - pageRows + 1],
      ['PageDown', chosen + pageRows - 1],
      ['Home', 0],
      ['End', count - 1],
    ]).get(event.key);
    if (target === undefined && event.key !== 'Enter') return;
    event.preventDefault();
    if (target !== undefined) choose(target);
    else if (!event.repeat) onopen?.(chosen);
  }

  function onclick({ target, detail: clicks }: MouseEvent): void {
    const place = target instanceof Element && target.closest('[role=option]')?.ariaPosInSet;
    if (!place) return;
    choose(Number(place) - 1);
    if (clicks === 2) onopen?.(chosen);
  }
</script>

<div class="layout" style:grid-template-columns={columns}>
  {#if toolbar}<div class="toolbar">{@render toolbar()}</div>{/if}
  {#if count === 0}
    <Panel class="whole">{@render empty()}</Panel>
  {:else}
    <Panel heading={label} {aside} padding="var(--s3)">
      <div
        bind:this={list}
        bind:clientHeight={viewPx}
        class="list"
        role="listbox"
        tabindex="0"
        aria-label={label}
        aria-activedescendant={chosen >= first && chosen < end ? `${id}-${chosen}` : undefined}
        style:--row-height="{rowHeight}rem"
        onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollTop)}
        {onkeydown}
        {onclick}
      >
        <div class="ruler" bind:offsetHeight={rowPx}></div>
        <div class="track" style:height="{trackPx}px">
          {#each shown as index (index)}
            <div
              id="{id}-{index}"
              class="row"
              role="option"
              aria-selected={index === chosen}
              aria-posinset={index + 1}
              aria-setsize={count}
              style:top="{index * rowPx - top * (pace - 1)}px"
            >
              {@render row(index)}
            </div>
          {/each}
        </div>
      </div>
    </Panel>
    <div class="detail">{@render detail(chosen)}</div>
  {/if}
</div>

<style>
  .layout {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    column-gap: var(--s3);
    min-height: 0;
  }

  .layout > :global(*) {
    grid-row: 2;
  }

  .layout > :global(.whole) {
    grid-column: 1 / -1;
    justify-content: center;
  }

  .layout > .toolbar {
    grid-area: 1 / 1 / 2 / -1;
    margin-bottom: var(--s3);
  }

  .list {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    overflow-anchor: none;
  }

  .ruler,
  .row {
    position: absolute;
    height: var(--row-height);
  }

  .track {
    position: relative;
    overflow: clip;
  }

  .row {
    inset-inline: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    padding: 0 var(--s3);
    border: 1px solid transparent;
    border-bottom: var(--faint-line);
    cursor: pointer;
  }

  .row:hover {
    background: var(--lacquer-hi);
  }

  .row[aria-selected='true'] {
    border-color: var(--gold);
    border-radius: var(--r-chip);
    background: linear-gradient(90deg, #55190f, var(--lacquer-hi));
    box-shadow: inset 0.25rem 0 0 var(--gold-hi);
  }

  .detail {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
</style>

<script lang="ts">
  import { tick } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import type { Hero } from '../../../../core/battle/hero.ts';
  import { range } from '../../../../core/shared/lists.ts';
  import type { CardMarks } from '../../../battle/lineup/marks.ts';
  import { clamp } from '../../../ui/clamp.ts';
  import HeroCard from '../../../ui/hero/HeroCard.svelte';
  import { statsLayout } from '../../../ui/hero/stat-text.ts';
  import { t } from '../../../ui/text.ts';
  import { pressableRows } from '../../../ui/virtual-list.ts';
  import type { Offer } from './offer.ts';

  /** A virtual grid of cards. It is one stop for Tab, and the arrow keys move within it. */
  interface Props {
    offers: readonly Offer[];
    /** The whole list, so that a search does not change the cards' size. */
    heroes: readonly Hero[];
    marksOf: (hero: Hero) => CardMarks;
    /** Its card leaves Enter to the screen's main button. */
    passesEnter: Hero | undefined;
    onchoose: (hero: Hero) => void;
    onlook?: (hero: Hero | undefined) => void;
    describedBy?: string;
  }

  const { offers, heroes, marksOf, passesEnter, onchoose, onlook, describedBy }: Props = $props();
  const COLUMNS = 5;
  const ROWS_IN_VIEW = 2;
  /** Of the grid's height, in a list that scrolls: the next row shows its top. */
  const ROW_SHARE = 0.45;
  /** A list of up to so many rows is shown whole, on small cards, in a grid of this many rem. */
  const SMALL = { rows: 4, width: 50, height: 24 };
  const MOVES = new Map([
    ['ArrowLeft', -1],
    ['ArrowRight', 1],
    ['ArrowUp', -COLUMNS],
    ['ArrowDown', COLUMNS],
    ['PageUp', -COLUMNS * ROWS_IN_VIEW],
    ['PageDown', COLUMNS * ROWS_IN_VIEW],
    ['Home', -Infinity],
    ['End', Infinity],
  ]);
  const rows = $derived(range(Math.ceil(offers.length / COLUMNS)));
  let wanted = $state(0);
  const current = $derived(Math.min(wanted, offers.length - 1));
  const currentRow = $derived(Math.floor(current / COLUMNS));
  let list = $state<VListHandle>();
  let grid = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);
  let focused: Hero | undefined;
  let looked = $state.raw<Hero>();
  const small = $derived.by(() => {
    const needed = Math.ceil(heroes.length / COLUMNS);
    if (needed <= ROWS_IN_VIEW || needed > SMALL.rows) return false;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const roomy = width >= SMALL.width * rem && height >= SMALL.height * rem;
    return roomy && heroes.every((hero) => statsLayout(hero) !== 'list');
  });
  const rowShare = $derived(small ? 1 / SMALL.rows : ROW_SHARE);

  export async function focus(index = current): Promise<void> {
    wanted = clamp(index, 0, offers.length - 1);
    list?.scrollToIndex(currentRow, { align: 'nearest' });
    await tick();
    focusCurrent();
  }

  function focusCurrent(): void {
    const card = grid?.querySelector<HTMLElement>('button[tabindex="0"]');
    // A row that has just been added is hidden until the list has measured it.
    if (card?.checkVisibility({ visibilityProperty: true })) card.focus({ preventScroll: true });
    else if (grid) {
      // Meanwhile no key must reach the card that had the focus.
      grid.querySelector<HTMLElement>(':focus')?.blur();
      requestAnimationFrame(focusCurrent);
    }
  }

  function look(hero: Hero | undefined): void {
    looked = hero;
    onlook?.(hero);
  }

  function move(event: KeyboardEvent): void {
    const step = MOVES.get(event.key);
    if (step === undefined) return;
    event.preventDefault();
    void focus(current + step);
  }
</script>

<div
  bind:this={grid}
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--row-share={rowShare}
  class={['grid', { long: small || rows.length > ROWS_IN_VIEW, small }]}
  role="group"
  aria-label={t('arena.pick.heroes')}
>
  <!-- Told no size, the list would first draw enough rows of 40 pixels to fill the grid. -->
  {#if height > 0}
    <VList
      bind:this={list}
      data={rows}
      itemSize={height * rowShare}
      itemProps={pressableRows}
      keepMounted={[currentRow]}
      bufferSize={50}
    >
      {#snippet children(row)}
        <div class="row" style:--columns={COLUMNS}>
          {#each offers.slice(row * COLUMNS, (row + 1) * COLUMNS) as { hero, number }, column (number)}
            {const index = $derived(row * COLUMNS + column)}
            {const marks = $derived(marksOf(hero))}
            <HeroCard
              {hero}
              {number}
              {small}
              {...marks}
              aria-describedby={hero === looked ? describedBy : undefined}
              aria-disabled={marks.stamp !== undefined}
              tabindex={index === current ? 0 : -1}
              data-passes-enter={hero === passesEnter || undefined}
              onkeydown={move}
              onpointermove={() => look(hero)}
              onpointerleave={() => look(focused)}
              onfocus={() => {
                focused = hero;
                look(hero);
              }}
              onclick={() => {
                wanted = index;
                onchoose(hero);
              }}
            />
          {/each}
        </div>
      {/snippet}
    </VList>
  {/if}
</div>

<style>
  /* It reaches past its cell, so that the cards' badges and rings are not clipped. */
  .grid {
    --row: calc(50cqh - 1px);
    container-type: size;
    flex: 1;
    min-height: 0;
    margin: -0.9rem -0.5rem 0;
  }
  .long {
    --row: calc(var(--row-share) * 100cqh);
    margin-top: 0;
  }
  .row {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(var(--columns), minmax(0, 1fr));
    column-gap: 0.875rem;
    height: max(11.25rem, var(--row));
    padding: 0.9rem 0.5rem 0.3rem;
  }
  .small .row {
    height: calc(var(--row) - 1px);
    padding-block: 0.5rem 0.25rem;
  }
</style>

<script lang="ts">
  import { paceOf, raceAlone, type Race } from '../../../../core/battle/race.ts';
  import type { Element } from '../../../../core/battle/elements.ts';
  import { SLOTS, type Hero, type Slot, type Team } from '../../../../core/battle/hero.ts';
  import { itemAt, range } from '../../../../core/shared/lists.ts';
  import {
    bySide,
    otherSide,
    SIDES,
    type Side,
    type Sides,
  } from '../../../../core/shared/sides.ts';
  import Button from '../../../ui/Button.svelte';
  import { clamp } from '../../../ui/clamp.ts';
  import CopyButton from '../../../ui/CopyButton.svelte';
  import { GLYPHS } from '../../../ui/glyphs.ts';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Panel from '../../../ui/Panel.svelte';
  import { formatPace, placeName } from '../../../battle/lineup/marks.ts';
  import Sentence from '../../../ui/Sentence.svelte';
  import { t } from '../../../ui/text.ts';
  import HeatGrid from './HeatGrid.svelte';
  import Pager from './Pager.svelte';
  import { explainRace, formatMargin } from './race-text.ts';

  /** Every hero against every other, alone. Only the page around the cursor is worked out. */
  interface Props {
    heroes: readonly Hero[];
    environment: Element;
    limit: number;
    teams: Sides<Team>;
    /** Two places in the list. */
    cursor: Sides<number>;
    onfield: (slot: Slot, pair: Sides<Hero>) => void;
  }

  let { heroes, environment, limit, teams, cursor = $bindable(), onfield }: Props = $props();
  const PAGE_SIZE = 10;
  let grid = $state<{ focus: () => void }>();
  const size = $derived(Math.min(PAGE_SIZE, heroes.length));
  const page = $derived(
    bySide((side) => {
      const first = cursor[side] - (cursor[side] % size);
      return range(Math.min(size, heroes.length - first)).map((offset) => first + offset);
    }),
  );
  const race = $derived(raceAt(cursor));
  const text = $derived(
    page.a.flatMap((a) => page.b.map((b) => `- ${explainRace(raceAt({ a, b }))}\n`)).join(''),
  );

  useKeys(() => [
    { keys: ['m'], label: t('lab.map.key'), run: () => grid?.focus() },
    ...SLOTS.map((slot) => ({
      keys: [`${slot + 1}`],
      label: t('lab.field.key', { place: slot + 1 }),
      run: () => onfield(slot, pairAt(cursor)),
    })),
  ]);

  function pairAt(cell: Sides<number>): Sides<Hero> {
    return bySide((side) => itemAt(heroes, cell[side]));
  }

  function raceAt(cell: Sides<number>): Race {
    return raceAlone(pairAt(cell), environment, limit);
  }

  function moveTo(cell: Sides<number>): void {
    cursor = bySide((side) => clamp(cell[side], 0, heroes.length - 1));
  }

  function turn(side: Side, step: number): void {
    moveTo({ ...cursor, [side]: cursor[side] + step * PAGE_SIZE });
  }
</script>

<Panel
  heading={t('lab.map.heading', { element: t(`common.element.${environment}`) })}
  padding="var(--s3)"
>
  {#snippet aside()}<CopyButton
      {text}
      label={t('common.copy')}
      variant="ghost"
      size="small"
    />{/snippet}
  <p class="soft">
    <Sentence key="lab.map.legend">
      {#snippet good(sign)}<b class="good">{sign}</b>{/snippet}{#snippet bad(sign)}<b class="bad">
          {sign}
        </b>{/snippet}
    </Sentence>
  </p>
  <HeatGrid bind:this={grid} {heroes} {page} {size} {cursor} {raceAt} {teams} onmove={moveTo} />
  {#if heroes.length > PAGE_SIZE}
    <div class="line">
      <Pager
        noun="rows"
        shown={page.a}
        total={heroes.length}
        icons={[GLYPHS.up, GLYPHS.down]}
        onturn={(step) => turn('a', step)}
      />
      <Pager
        noun="columns"
        shown={page.b}
        total={heroes.length}
        icons={[GLYPHS.left, GLYPHS.right]}
        onturn={(step) => turn('b', step)}
      />
    </div>
  {/if}
  <div class="cell" role="group" aria-label={t('lab.map.cell')}>
    <b class="margin display gold">{formatMargin(race)}</b>
    <p class="two-lines" title={explainRace(race)}>{explainRace(race)}</p>
    {#each SIDES as side (side)}
      {const own = $derived(race.fighters[side])}
      {const pace = $derived(formatPace(paceOf(own, race.fighters[otherSide(side)])))}
      <p class="pace soft truncate" title={pace}>{own.hero.name}: {pace}</p>
    {/each}
  </div>
  <div class="line">
    <span class="soft">{t('lab.field')}</span>
    {#each SLOTS as slot (slot)}
      <Button
        size="small"
        aria-label={t('lab.field.label', { place: slot + 1 })}
        onclick={() => onfield(slot, pairAt(cursor))}
      >
        {placeName(slot)}
      </Button>
    {/each}
  </div>
</Panel>

<style>
  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--s2);
  }
  .line > span {
    flex: 1;
  }
  .cell {
    display: grid;
    grid-template: 2.5rem auto auto / 3.5rem minmax(0, 1fr);
    align-items: center;
  }
  .margin {
    font-size: var(--fs-head);
  }
  .pace {
    grid-column: 1 / -1;
  }
</style>

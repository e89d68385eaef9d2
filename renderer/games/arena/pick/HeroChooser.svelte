<script lang="ts">
  import lens from 'game-icon:magnifying-glass';
  import { tick } from 'svelte';
  import type { Element } from '../../../../core/battle/elements.ts';
  import type { Hero } from '../../../../core/battle/hero.ts';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import HeroFilter from './HeroFilter.svelte';
  import HeroGrid from './HeroGrid.svelte';
  import { filterOffers, type CardMarks } from './offer.ts';
  import TypedNumber from './TypedNumber.svelte';

  /** Every way to choose from a list of heroes: by card, by search and by typed number. */
  interface Props {
    heroes: readonly Hero[];
    marksOf: (hero: Hero) => CardMarks;
    onchoose: (hero: Hero) => void;
    /** What Enter does on a card, once the choice is complete. Until then, it chooses the card. */
    onconfirm?: () => void;
  }

  const { heroes, marksOf, onchoose, onconfirm }: Props = $props();
  const SHORT_LIST = 10;
  let search = $state('');
  let element = $state<Element | 'all'>('all');
  let typed = $state('');
  let grid = $state<{ focus: (index?: number) => Promise<void> }>();
  const all = $derived(heroes.map((hero, index) => ({ hero, number: index + 1 })));
  const offers = $derived(filterOffers(all, search, element));

  useKeys(() => [
    {
      keys: ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'],
      label: 'Move among the heroes',
      run: focus,
    },
  ]);

  function focus(): void {
    void grid?.focus();
  }

  /** The focus goes to the card, so that a further Enter does not press some other button. */
  function chooseTyped(hero: Hero): void {
    onchoose(hero);
    const index = offers.findIndex((offer) => offer.hero === hero);
    void grid?.focus(index < 0 ? undefined : index);
  }

  function confirmOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || typed !== '') return;
    if (event.repeat || onconfirm) event.preventDefault();
    if (!event.repeat) onconfirm?.();
  }

  async function showAll(): Promise<void> {
    search = '';
    element = 'all';
    await tick();
    focus();
  }
</script>

<div class="chooser">
  {#if heroes.length > SHORT_LIST}
    <HeroFilter
      bind:search
      bind:element
      found={offers.length}
      onleave={() => void grid?.focus(0)}
    />
  {/if}
  {#if offers.length > 0}
    <div class="cards" role="presentation" onkeydown={confirmOnEnter}>
      {#key offers}<HeroGrid bind:this={grid} {offers} {marksOf} {onchoose} />{/key}
    </div>
  {:else}
    <EmptyState figure={lens} title="No hero matches" text="Try fewer letters, or another element.">
      <Button onclick={showAll}>Show all heroes</Button>
    </EmptyState>
  {/if}
  <TypedNumber bind:typed {heroes} onchoose={chooseTyped} />
</div>

<style>
  .chooser,
  .cards {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
</style>

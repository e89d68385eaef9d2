<script lang="ts">
  import lens from 'game-icon:magnifying-glass';
  import { tick } from 'svelte';
  import type { Element } from '../../../../core/battle/elements.ts';
  import type { Hero } from '../../../../core/battle/hero.ts';
  import type { CardMarks } from '../../../battle/lineup/marks.ts';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import { t } from '../../../ui/text.ts';
  import HeroFilter from './HeroFilter.svelte';
  import HeroGrid from './HeroGrid.svelte';
  import { filterOffers } from './offer.ts';
  import TypedNumber from './TypedNumber.svelte';

  /** Every way to choose from a list of heroes: by card, by search and by typed number. */
  interface Props {
    heroes: readonly Hero[];
    marksOf: (hero: Hero) => CardMarks;
    onchoose: (hero: Hero) => void;
    /** The choice is complete: on the card that completed it, Enter presses the screen's main button. */
    complete?: boolean;
    /** Told of the hero under the pointer, or else the one that last had the focus. */
    onlook?: (hero: Hero | undefined) => void;
    /** The id of what is said about that hero. */
    describedBy?: string;
  }

  const { heroes, marksOf, onchoose, complete = false, ...looking }: Props = $props();
  const SHORT_LIST = 10;
  let search = $state('');
  let element = $state<Element | 'all'>('all');
  let typed = $state('');
  /** Until the focus moves on. */
  let justChosen = $state.raw<Hero>();
  let grid = $state<{ focus: (index?: number) => Promise<void> }>();
  const all = $derived(heroes.map((hero, index) => ({ hero, number: index + 1 })));
  const offers = $derived(filterOffers(all, search, element));

  useKeys(() => [
    {
      keys: ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'],
      label: t('arena.pick.move'),
      run: focus,
    },
  ]);

  function focus(): void {
    void grid?.focus();
  }

  function choose(hero: Hero): void {
    onchoose(hero);
    justChosen = hero;
  }

  /** The hero's card comes into view and takes the focus, so that a further Enter is about it. */
  async function chooseTyped(hero: Hero): Promise<void> {
    choose(hero);
    if (!offers.some((offer) => offer.hero === hero)) await showAll();
    await grid?.focus(offers.findIndex((offer) => offer.hero === hero));
  }

  function onfocusin({ target }: FocusEvent): void {
    if (target instanceof Element && !target.hasAttribute('data-passes-enter')) {
      justChosen = undefined;
    }
  }

  async function showAll(): Promise<void> {
    search = '';
    element = 'all';
    await tick();
  }
</script>

<div class="chooser" {onfocusin}>
  {#if heroes.length > SHORT_LIST}
    <HeroFilter
      bind:search
      bind:element
      found={offers.length}
      onleave={() => void grid?.focus(0)}
    />
  {/if}
  {#if offers.length > 0}
    <div class="cards">
      {#key offers}<HeroGrid
          bind:this={grid}
          {offers}
          {heroes}
          {...looking}
          {marksOf}
          passesEnter={complete ? justChosen : undefined}
          onchoose={choose}
        />{/key}
    </div>
  {:else}
    <EmptyState figure={lens} title={t('arena.pick.none')} text={t('arena.pick.none.text')}>
      <Button onclick={() => showAll().then(focus)}>{t('arena.pick.show-all')}</Button>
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

<script lang="ts">
  import type { Hero } from '../../../core/battle/hero.ts';
  import HeroCard from '../../ui/hero/HeroCard.svelte';
  import { numberKeys, useKeys } from '../../ui/keys.svelte.ts';
  import { t } from '../../ui/text.ts';
  import type { CardMarks } from './marks.ts';

  /** A pool is so small that a number picks at once. */
  interface Props {
    pool: readonly Hero[];
    marksOf: (hero: Hero) => CardMarks;
    onchoose: (hero: Hero) => void;
  }

  const { pool, marksOf, onchoose }: Props = $props();
  let row = $state<HTMLElement>();

  useKeys(() => [
    numberKeys(pool, t('battle.pool.toggle'), onchoose),
    { keys: ['ArrowLeft', 'ArrowRight'], label: t('battle.pool.move'), run: moveAlong },
  ]);

  function moveAlong({ key }: KeyboardEvent): void {
    const cards = [...(row?.querySelectorAll('button') ?? [])];
    const at = cards.findIndex((card) => card === document.activeElement);
    cards.at(key === 'ArrowRight' ? (at + 1) % cards.length : Math.max(at, 0) - 1)?.focus();
  }
</script>

<div bind:this={row} role="group" aria-label={t('battle.pool.label')}>
  {#each pool as hero, index (hero.name)}
    <HeroCard {hero} number={index + 1} {...marksOf(hero)} onclick={() => onchoose(hero)} />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 11.5rem);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    justify-content: center;
    gap: var(--s3);
    padding-top: var(--s2);
  }
</style>

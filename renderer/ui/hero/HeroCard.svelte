<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Hero } from '../../../core/battle/hero.ts';
  import ElementBadge from '../ElementBadge.svelte';
  import Plaque from '../Plaque.svelte';
  import HeroArt from './HeroArt.svelte';
  import HeroStats from './HeroStats.svelte';

  interface Props extends HTMLButtonAttributes {
    hero: Hero;
    /** Its place in the list, which can be typed to pick it. */
    number?: number;
    chosen?: boolean;
    /** On a tab above the card, such as "1st". */
    badge?: string;
    /** Across the picture of a hero that cannot be had, such as "Banned". */
    stamp?: string;
    /** Path data to show in place of the hero's own figure. */
    figure?: string;
    /** Half as tall, with the stats beside the figure. */
    small?: boolean;
  }

  const {
    hero,
    number,
    chosen = false,
    badge,
    stamp,
    figure,
    small = false,
    ...rest
  }: Props = $props();
  /** From here on the number leaves no room for the element's name. */
  const LONG_NUMBER = 1000;
  const nameSize = $derived(
    `clamp(var(--fs-body), ${175 / Math.max(hero.name.length, 12)}cqw, var(--fs-name))`,
  );
</script>

<!-- It fills its cell, and is a button only when it has something to do. -->
<svelte:element
  this={rest.onclick ? 'button' : 'div'}
  class={['card', { chosen, small }]}
  data-element={hero.element}
  type={rest.onclick ? 'button' : undefined}
  aria-pressed={rest.onclick ? chosen : undefined}
  {...rest}
>
  <span class="name" title={hero.name}>
    <Plaque variant={chosen ? 'gold' : 'toned'} size={nameSize}>{hero.name}</Plaque>
  </span>
  <span class="picture rays">
    <svg viewBox="0 0 160 90" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 14l7-9 6 14 4 30 9 12 8 20 46 6 44-8 9-30 7-8 6-31 7-10 7 16v74H0z" />
    </svg>
    <span class="top">
      {#if number !== undefined}<b class="number">{number}</b>{/if}
      <ElementBadge
        element={hero.element}
        name={(number ?? 0) >= LONG_NUMBER || (small && stamp) ? 'hidden' : 'before'}
      />
    </span>
    <span class="stand"><HeroArt {hero} {figure} spent={stamp !== undefined} /></span>
    {#if stamp}<b class="stamp caps">{stamp}</b>{/if}
  </span>
  <span class="numbers"><HeroStats stats={hero} paired={small} /></span>
  {#if badge}<b class="badge">{badge}</b>{/if}
</svelte:element>

<style>
  .card {
    position: relative;
    display: grid;
    grid-template: 'picture' minmax(3.5rem, 1fr) 'name' auto 'numbers' auto / minmax(0, 1fr);
    width: 100%;
    height: 100%;
    min-height: 10rem;
    container-type: inline-size;
    border: 1px solid color-mix(in srgb, var(--tone) 65%, var(--ink));
    border-radius: var(--r-card);
    outline-offset: 0.25rem;
    background: var(--ground);
    box-shadow: var(--shadow-card);
    transition: translate var(--t-hover) var(--ease-out);
  }

  button.card:hover:not(:disabled, [aria-disabled='true']) {
    border-color: var(--gold-hi);
    translate: 0 -0.125rem;
  }

  .chosen {
    border-color: var(--gold-hi);
    box-shadow: var(--shadow-chosen);
  }

  .picture {
    position: relative;
    grid-area: picture;
    margin-bottom: -0.25rem;
    border-radius: calc(var(--r-card) - 1px) calc(var(--r-card) - 1px) 0 0;
  }

  svg {
    position: absolute;
    bottom: 0;
    left: 0;
    width: 100%;
    height: 58%;
    fill: var(--ink);
    opacity: 0.28;
  }

  .top {
    position: relative;
    z-index: 1;
    display: flex;
    justify-content: flex-end;
    padding: 0.375rem;
    text-shadow: 0 1px 0 var(--ink);
  }

  .number {
    min-width: 1.375rem;
    margin-right: auto;
    padding: 0 var(--s1);
    border: var(--hairline);
    border-radius: var(--r-chip);
    background: var(--ink);
    color: var(--gold);
    text-align: center;
  }

  .stand {
    position: absolute;
    inset: 1.5rem 0.5rem 0.375rem;
  }

  .name {
    z-index: 1;
    grid-area: name;
    margin: 0 -0.1875rem;
  }

  .name > :global(*) {
    align-items: center;
    height: 1.875rem;
  }

  .numbers {
    grid-area: numbers;
  }

  .badge,
  .stamp {
    position: absolute;
    left: 50%;
    z-index: 2;
    padding: 0 var(--s2);
    border-radius: var(--r-chip);
    box-shadow: 0 0 0 2px var(--ink);
    translate: -50% -50%;
    white-space: nowrap;
  }

  .badge {
    top: -0.125rem;
    background: var(--gold-fill);
    color: var(--ink);
    animation: pop var(--t-strike) var(--ease-pop);
  }

  .stamp {
    top: 60%;
    border: 1px solid var(--text);
    background: var(--cinnabar);
    color: var(--text);
    rotate: -8deg;
  }

  .small {
    grid-template: 'picture' minmax(0, 1fr) 'name' auto / minmax(0, 1fr);
    min-height: 0;
  }

  .small .top {
    padding: 0.1875rem 0.25rem;
  }

  .small .stand {
    inset: 1.125rem 59% 0.25rem 0.25rem;
  }

  .small .name > :global(*) {
    height: 1.625rem;
  }

  .small .numbers {
    z-index: 1;
    grid-area: picture;
    place-self: end;
    border-top-left-radius: var(--r-card);
    background: #0e0807b8;
  }

  .small .numbers > :global(*) {
    gap: 0 0.25rem;
    padding: 0.125rem 0.25rem;
  }

  .small .stamp {
    top: 0.9rem;
    padding: 0 var(--s1);
    letter-spacing: 0;
    rotate: -3deg;
  }

  @keyframes pop {
    from {
      scale: 0.4;
    }
  }
</style>

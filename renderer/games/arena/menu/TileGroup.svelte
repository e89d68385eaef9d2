<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import Figure from '../../../ui/Figure.svelte';
  import Heading from '../../../ui/Heading.svelte';
  import Plaque from '../../../ui/Plaque.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import type { Tile } from './tiles.ts';

  /** One choice among a few, each with a picture. */
  interface Props {
    label: string;
    tiles: readonly Tile<Value>[];
    value: Value;
    /** Tall cards side by side, or low strips one above the other. */
    shape: 'cards' | 'strips';
    /** Stands at the end of the heading. */
    aside?: Snippet;
  }

  let { label, tiles, value = $bindable(), shape, aside }: Props = $props();
  const id = $props.id();

  function choose(tile: Tile<Value>): void {
    value = tile.value;
    playSound('pick');
  }
</script>

<div class="group" role="radiogroup" aria-label={label}>
  <div class="head">
    <Heading text={label} />
    {#if aside}<div class="aside">{@render aside()}</div>{/if}
  </div>
  <div class={shape}>
    {#each tiles as tile, index (tile.value)}
      {const checked = $derived(tile.value === value)}
      <label class={{ notched: shape === 'strips' }} data-element={tile.tone}>
        <input
          type="radio"
          name={id}
          {checked}
          aria-label={tile.label}
          aria-describedby="{tile.caption ? `${id}-${index}-caption ` : ''}{id}-{index}"
          onchange={() => {
            choose(tile);
          }}
        />
        <span class={['picture', { rays: shape === 'cards' }]}><Figure path={tile.figure} /></span>
        {#if tile.caption}<span id="{id}-{index}-caption" class="caption display">
            {tile.caption}
          </span>{/if}
        <span class={['name display', { truncate: shape === 'strips' }]}>
          {#if shape === 'cards'}
            <Plaque variant={checked ? 'gold' : 'toned'}>{tile.label}</Plaque>
          {:else}
            {tile.label}
          {/if}
        </span>
        <span id="{id}-{index}" class="text soft">{tile.text}</span>
      </label>
    {/each}
  </div>
</div>

<style>
  .group {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--s3);
    min-height: 0;
  }
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
  .aside {
    margin-block: -0.5rem;
  }
  .cards {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    gap: var(--s4);
  }
  .strips {
    display: grid;
    grid-auto-rows: 1fr;
    gap: 0.625rem;
  }
  label {
    position: relative;
    display: grid;
    transition: translate var(--t-hover) var(--ease-out);
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 2;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .cards label {
    grid-template: minmax(0, 1fr) auto 3.6rem / minmax(0, 1fr);
    border: 1px solid color-mix(in srgb, var(--tone) 65%, var(--ink));
    border-radius: var(--r-card);
    background: var(--ground);
    box-shadow: var(--shadow-card);
    text-align: center;
  }
  .cards .picture {
    margin-bottom: -0.5rem;
    padding: var(--s5) var(--s5) var(--s6);
    border-radius: var(--r-card) var(--r-card) 0 0;
  }
  .caption {
    position: absolute;
    inset: var(--s1) var(--s2) auto;
    color: var(--tone);
    font-size: var(--fs-lead);
    text-shadow: var(--shadow-text);
  }
  .cards .name {
    margin-inline: -0.2rem;
  }
  .cards .text {
    align-self: center;
    padding-inline: var(--s3);
    text-wrap: balance;
  }
  .strips label {
    grid-template-columns: 2.75rem minmax(0, 1fr);
    align-content: center;
    column-gap: var(--s3);
    padding: var(--s2) var(--s3) var(--s2) var(--s4);
  }
  .strips .picture {
    grid-row: span 2;
    align-self: center;
    height: 2.75rem;
  }
  .name {
    font-size: var(--fs-name);
  }
  .group label:hover {
    border-color: var(--gold-hi);
  }
  .group label:has(:checked) {
    border-color: var(--gold-hi);
    box-shadow: var(--shadow-chosen);
  }
  .cards label:has(:checked) {
    translate: 0 -0.25rem;
  }
  .strips label:has(:checked) {
    background: linear-gradient(#4a2d1f, var(--lacquer-hi));
    color: var(--gold-hi);
  }
  label:has(:focus-visible) {
    outline: var(--focus-ring);
    outline-offset: 0.25rem;
  }
  @container app (max-height: 45rem) {
    .cards .picture {
      padding-bottom: var(--s3);
    }
  }
</style>

<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import { SIDES, type Side } from '../../core/shared/sides.ts';
  import { makeRoom, sweepGarbage } from './sweep.ts';

  /** Fills its parent, over whatever scenery lies behind it. */
  interface Props {
    header: Snippet<[Side]>;
    crest: Snippet;
    stage: Snippet;
    /** Notes down each edge of the stage. */
    aside?: Snippet<[Side]>;
    /** A strip under the stage. */
    bench?: Snippet;
    controls: Snippet;
    log: Snippet;
  }

  const { header, crest, stage, aside, bench, controls, log }: Props = $props();

  makeRoom();
  onDestroy(sweepGarbage);
</script>

<div class="fight">
  <div class="hud">{@render header('a')}{@render crest()}{@render header('b')}</div>
  <div class="field">
    <div class="stage">{@render stage()}</div>
    {#if aside}
      {#each SIDES as side (side)}<div class="aside">{@render aside(side)}</div>{/each}
    {/if}
  </div>
  <div class="bench">{@render bench?.()}</div>
  <div class="deck">
    <div class="controls">{@render controls()}</div>
    {@render log()}
  </div>
</div>

<style>
  .fight {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto 11.6rem / minmax(0, 1fr);
    height: 100%;
    overflow: clip;
  }
  /* Each part is a small layer of its own. Left to itself, the browser joins them into wide,
     mostly empty ones, and blends all of that in every frame. */
  .hud,
  .aside,
  .bench,
  .deck {
    will-change: transform;
  }
  .hud {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: var(--s5);
    padding-inline: var(--s5);
    background: linear-gradient(#0e0807e6 45%, #0e080700);
  }
  .field {
    position: relative;
    display: flex;
    justify-content: space-between;
    padding: var(--s3) var(--s5) 0;
  }
  .stage {
    position: absolute;
    inset: 0 13.25rem 0.75rem;
  }
  .aside {
    position: relative;
    align-self: start;
    width: 14.4rem;
  }
  .bench {
    padding: 0 var(--s5) var(--s2);
    background: linear-gradient(#0e080700, var(--ink) 60%);
  }
  .deck {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(21rem, 34%, 26rem);
    gap: var(--s5);
    padding: var(--s3) var(--s5);
    border-top: var(--hairline);
    background: var(--lacquer-fill), var(--lacquer);
    contain: size layout;
  }
  .controls {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: var(--s3);
  }
  @container app (max-height: 45rem) {
    .controls {
      gap: var(--s1);
    }
    .fight {
      grid-template-rows: auto minmax(0, 1fr) auto 9.4rem;
    }
    .field {
      padding-top: 0;
    }
    .deck {
      padding-block: var(--s2);
    }
  }
  @container app (max-width: 72rem) {
    .hud {
      gap: var(--s3);
    }
    .deck {
      gap: var(--s4);
    }
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Element } from '../../core/battle/elements.ts';
  import Figure from '../ui/Figure.svelte';
  import Plaque from '../ui/Plaque.svelte';

  interface Props {
    title: string;
    figure: string;
    /** Lends the card its colors. */
    element: Element;
    children: Snippet;
  }

  const { title, figure, element, children }: Props = $props();
</script>

<section>
  <div class="art rays" data-element={element}><Figure path={figure} /></div>
  <h2 data-element={element}><Plaque variant="toned" size="var(--fs-head)">{title}</Plaque></h2>
  <div class="controls">{@render children()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) auto 21.5rem / minmax(0, 1fr);
    border: var(--hairline);
    border-radius: var(--r-card);
    background: var(--lacquer-fill);
    box-shadow: var(--shadow-card);
  }

  .art {
    padding: var(--s4) var(--s4) var(--s6);
    border-radius: var(--r-card) var(--r-card) 0 0;
  }

  h2 {
    display: grid;
    margin: -1.5rem var(--s6) 0;
  }

  .controls {
    display: grid;
    align-content: space-between;
    padding: var(--s4) var(--s4) var(--s5);
  }
</style>

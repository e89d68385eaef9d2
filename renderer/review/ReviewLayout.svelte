<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A `Lead` above two of `Half`: a narrow one for the grades, and a wide one. */
  interface Props {
    /** Of the first half, in a small window. */
    narrowest: string;
    children: Snippet;
  }

  const { narrowest, children }: Props = $props();
</script>

<div style:--narrowest={narrowest}>{@render children()}</div>

<style>
  div {
    --pad: var(--s4);
    display: grid;
    grid-template: auto minmax(0, 46rem) / minmax(0, 27rem) minmax(0, 56rem);
    place-content: center;
    gap: var(--s3) var(--s4);
  }
  @container app (max-height: 45rem) {
    div {
      --pad: 0.625rem;
      row-gap: var(--s2);
    }
  }
  @container app (max-width: 75rem) {
    div {
      grid-template-columns: var(--narrowest) minmax(0, 1fr);
      column-gap: var(--s3);
    }
  }
</style>

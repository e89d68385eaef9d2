<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The heroes with a tray under them, and a column of advice that ends in the buttons. */
  interface Props {
    children: Snippet;
    tray: Snippet;
    advice: Snippet;
    actions: Snippet;
  }

  const { children, tray, advice, actions }: Props = $props();
</script>

<div class="layout">
  <div class="column">{@render children()}{@render tray()}</div>
  <div class="column">
    <div class="advice">{@render advice()}</div>
    {@render actions()}
  </div>
</div>

<style>
  .layout {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) max(16.5rem, 26.6%);
    gap: 1.125rem;
  }
  .column,
  .advice {
    display: flex;
    flex-direction: column;
    gap: var(--s3);
    min-height: 0;
  }
  .advice,
  .advice > :global(:last-child) {
    flex: 1;
  }
  @container app (max-height: 45rem) {
    .column,
    .advice {
      gap: var(--s2);
    }
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A way into puzzles other than the ladder's. */
  interface Props {
    title: string;
    children: Snippet;
    /** Two small buttons, one above the other. */
    actions: Snippet;
  }

  const { title, children, actions }: Props = $props();
</script>

<section class="notched">
  <h2 class="truncate" {title}>{title}</h2>
  <div class="facts">{@render children()}</div>
  <div class="actions">{@render actions()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template: 'title actions' auto 'facts actions' 1fr / minmax(0, 1fr) auto;
    gap: 0.125rem var(--s3);
    padding: 0.625rem var(--s4);
  }
  h2 {
    font-size: var(--fs-name);
    line-height: 1.35;
  }
  .facts {
    display: flex;
    align-items: center;
    gap: var(--s2);
    line-height: 1.2;
  }
  .actions {
    display: grid;
    grid-area: actions;
    align-content: center;
    gap: 0.375rem;
  }
</style>

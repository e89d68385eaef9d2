<script lang="ts">
  import type { Snippet } from 'svelte';
  import Panel from '../ui/Panel.svelte';

  /** One of a review's two panels, which keep the grade and hindsight apart. */
  interface Props {
    title: string;
    /** What it judges by. */
    remark: string;
    children: Snippet;
  }

  const { title, remark, children }: Props = $props();
</script>

<Panel aria-label={title} padding="var(--pad) var(--s4)">
  <header>
    <h2>{title}</h2>
    <p class="soft truncate" title={remark}>{remark}</p>
  </header>
  {@render children()}
</Panel>

<style>
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--s4);
  }
  h2 {
    flex: none;
    font-size: var(--fs-head);
  }
  @container app (max-height: 45rem) {
    h2 {
      font-size: var(--fs-name);
    }
  }
</style>

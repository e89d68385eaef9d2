<script lang="ts">
  import type { Snippet } from 'svelte';
  import { scrollable } from '../../../ui/focus.ts';

  interface Props {
    label: string;
    columns: readonly string[];
    /** The rows. */
    children: Snippet;
  }

  const { label, columns, children }: Props = $props();
</script>

<div {...scrollable} aria-label={label}>
  <table>
    <thead>
      <tr>
        {#each columns as column (column)}<th scope="col" class="soft">{column}</th>{/each}
      </tr>
    </thead>
    <tbody>{@render children()}</tbody>
  </table>
</div>

<style>
  div {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }

  table {
    width: 100%;
  }

  table :global(:is(th, td)) {
    padding: 0.1875rem var(--s1);
    border-bottom: var(--faint-line);
    font-weight: inherit;
    text-align: right;
    white-space: nowrap;
  }

  table :global(:is(th, td):first-child) {
    width: 100%;
    max-width: 0;
    text-align: left;
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    text: string;
    level?: 2 | 3 | 4;
    /** Stands at the far end of the rule. */
    aside?: Snippet;
  }

  const { text, level = 2, aside }: Props = $props();
</script>

<div class="heading">
  <svelte:element this={`h${level}`} class="caps truncate">{text}</svelte:element>
  <span class="rule"></span>
  {#if aside}<div class="aside soft">{@render aside()}</div>{/if}
</div>

<style>
  .heading,
  .aside {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--s2);
  }

  .rule {
    flex: 1;
    height: 1px;
    background: linear-gradient(90deg, var(--gold-line), transparent);
  }
</style>

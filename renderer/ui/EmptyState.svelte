<script lang="ts">
  import type { Snippet } from 'svelte';
  import Figure from './Figure.svelte';

  interface Props {
    /** Path data on a grid of 512. */
    figure: string;
    title: string;
    /** What to do next. */
    text: string;
    /** Buttons that do it. */
    children?: Snippet;
  }

  const { figure, title, text, children }: Props = $props();
</script>

<div class="empty">
  <div class="seal"><Figure path={figure} size="4rem" /></div>
  <p class="title display">{title}</p>
  <p class="soft">{text}</p>
  {#if children}<div class="actions">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--s2);
    max-width: 28rem;
    margin: auto;
    padding: var(--s4);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .seal {
    margin-bottom: var(--s2);
    padding: var(--s4);
    border-radius: var(--r-round);
    outline: var(--hairline);
    outline-offset: 0.25rem;
    background: linear-gradient(var(--cinnabar), var(--cinnabar-lo));
  }

  .title {
    font-size: var(--fs-head);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--s3);
    margin-top: var(--s2);
  }
</style>

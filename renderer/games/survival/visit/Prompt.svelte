<script lang="ts">
  import type { Snippet } from 'svelte';

  /** What is asked of the player, above the buttons that answer it. */
  interface Props {
    title: string;
    urgent?: boolean;
    text: Snippet;
    /** At the far end of the title. */
    aside?: Snippet;
    children: Snippet;
  }

  const { title, urgent = false, text, aside, children }: Props = $props();
</script>

<div class="top">
  <h2 class={{ bad: urgent }}>{title}</h2>
  {@render aside?.()}
</div>
<div class="text soft">{@render text()}</div>
<div class="buttons">{@render children()}</div>

<style>
  .top,
  .text,
  .buttons {
    display: flex;
    align-items: center;
    gap: var(--s2);
  }

  .top {
    justify-content: space-between;
    min-height: 2rem;
  }

  h2 {
    line-height: 1;
    font-size: var(--fs-head);
  }

  .text {
    flex: 1;
    align-items: start;
  }

  @container app (min-height: 45.01rem) {
    h2 {
      font-size: var(--fs-screen);
    }

    .text {
      font-size: var(--fs-lead);
    }

    .buttons :global(.button.medium:not(.ghost)) {
      --height: 3.4rem;
      font-size: 1.375rem;
    }
  }
</style>

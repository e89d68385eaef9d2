<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { session } from '../shell/session.svelte.ts';
  import Intro from '../ui/Intro.svelte';

  /** A game's introduction, which each player is shown once. */
  interface Props extends Omit<ComponentProps<typeof Intro>, 'ondone'> {
    game: string;
  }

  const { game, ...intro }: Props = $props();
</script>

{#if !session.hasSeen(game)}<Intro {...intro} ondone={() => session.markSeen(game)} />{/if}

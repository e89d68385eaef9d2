<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CharacterId } from '../../../core/survival/tables.ts';
  import Panel from '../../ui/Panel.svelte';
  import Portrait from '../Portrait.svelte';

  /** A run that is ready to be played: the one in play, or today's. */
  interface Props {
    heading: string;
    character: CharacterId;
    title: string;
    text: string;
    lit?: boolean;
    children: Snippet;
  }

  const { heading, character, title, text, lit, children }: Props = $props();
</script>

<Panel {heading} {lit}>
  <div class="picture"><Portrait {character} /></div>
  <div>
    <h3 class="truncate" {title}>{title}</h3>
    <p class="soft">{text}</p>
  </div>
  {@render children()}
</Panel>

<style>
  .picture {
    container-type: size;
    flex: 1;
    min-height: 0;
  }

  @container (max-height: 3rem) {
    .picture > :global(*) {
      display: none;
    }
  }
</style>

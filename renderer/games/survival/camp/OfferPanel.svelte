<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CharacterId } from '../../../../core/games/survival/tables.ts';
  import Panel from '../../../ui/Panel.svelte';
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
  <div class="room">
    <div class="offer">
      <div class="picture"><Portrait {character} /></div>
      <div>
        <h3 class="truncate" {title}>{title}</h3>
        <p class="soft">{text}</p>
      </div>
    </div>
  </div>
  {@render children()}
</Panel>

<style>
  .room {
    container-type: size;
    flex: 1;
  }

  .offer {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--s2);
    height: 100%;
  }

  @container (max-height: 8rem) {
    .offer {
      grid-template: minmax(0, 1fr) / 4.5rem minmax(0, 1fr);
    }
  }
</style>

<script lang="ts">
  import type { CharacterId, PlaceId } from '../../../../core/games/survival/tables.ts';
  import Figure from '../../../ui/Figure.svelte';
  import { CHARACTER_ART } from '../art.ts';
  import { percentOf, type Geography } from './geography.ts';

  /** The pin that says where the character is. */
  interface Props {
    character: CharacterId;
    geography: Geography;
    place: PlaceId;
    /** Stands beside the place, clear of its stamp or of a neighbor's plate. */
    aside: boolean;
  }

  const { character, geography, place, aside }: Props = $props();
  const { left, top } = $derived(percentOf(geography, place));
  const { figure, color } = $derived(CHARACTER_ART[character]);
</script>

<div class={['pin', { aside }]} style:left style:top>
  <div class="face"><Figure path={figure} {color} /></div>
</div>

<style>
  .pin {
    --size: calc(var(--medal) * 0.56);
    position: absolute;
    width: var(--size);
    height: var(--size);
    margin: calc(var(--medal) * -0.47 - var(--size) * 1.2) 0 0 calc(var(--size) / -2);
    padding: calc(var(--size) * 0.1);
    border: 3px solid var(--ink);
    border-radius: 50% 50% 0;
    background: var(--cinnabar);
    pointer-events: none;
    rotate: 45deg;
    animation: land 420ms var(--ease-pop);
  }

  .aside {
    margin: calc(var(--size) * -0.7) 0 0 calc(var(--medal) * 0.62);
    border-radius: 50% 50% 50% 0;
  }

  .face {
    height: 100%;
    rotate: -45deg;
  }

  @keyframes land {
    from {
      opacity: 0;
      translate: 0 -1.2rem;
    }
  }
</style>

<script lang="ts">
  import type { CharacterId } from '../../../core/games/survival/tables.ts';
  import Figure from '../../ui/Figure.svelte';
  import { CHARACTER_ART } from './art.ts';

  /** A character before a setting sun. Fills its parent. */
  interface Props {
    character: CharacterId;
    spent?: boolean;
  }

  const { character, spent = false }: Props = $props();
  const { figure, color, deep } = $derived(CHARACTER_ART[character]);
</script>

<div class="portrait" style:--tone={color} style:--deep={spent ? '#33262a' : deep}>
  <svg viewBox="0 0 280 200" preserveAspectRatio="none" aria-hidden="true">
    <path
      opacity="0.35"
      d="M0 200V92l7-28 7 9 5 47 11 8 8 44 26 28zM280 200V70l-11-24-9 22-3 44-13 14-9 50-24 24z"
    />
    <path opacity="0.55" d="M0 200v-52l12-16 9 30 24 22 190 2 20-20 10-38 15 18v54z" />
    <path d="M0 200v-17q40-8 80-2t120 0 80 1v18z" />
  </svg>
  <div class="sun"><Figure path={figure} {spent} /></div>
</div>

<style>
  .portrait {
    container-type: size;
    position: relative;
    display: grid;
    place-items: center;
    height: 100%;
    overflow: clip;
    background:
      radial-gradient(
        60% 55% at 50% 100%,
        color-mix(in srgb, var(--tone) 55%, transparent),
        transparent
      ),
      linear-gradient(color-mix(in srgb, var(--deep) 35%, var(--ink)), var(--deep));
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: var(--ground);
  }

  .sun {
    position: relative;
    width: min(78cqh, 76cqw);
    padding: 2cqmin;
    border-radius: 50%;
    outline: 1px solid color-mix(in srgb, var(--tone) 55%, transparent);
    outline-offset: 3cqmin;
    aspect-ratio: 1;
    background: color-mix(in srgb, var(--deep) 92%, var(--tone));
  }
</style>

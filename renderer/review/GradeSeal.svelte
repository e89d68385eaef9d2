<script lang="ts">
  import type { Grade } from '../../core/shared/grades.ts';
  import Icon from '../ui/Icon.svelte';
  import { GRADE_ART } from './grade-art.ts';

  /** Decoration: the grade's name stands beside it. */
  interface Props {
    grade: Grade;
    size: string;
  }

  const { grade, size }: Props = $props();
  const { color, icon, sign } = $derived(GRADE_ART[grade]);
</script>

<span class="display" aria-hidden="true" style:--seal={color} style:font-size={size}>
  {#if icon}<Icon path={icon} size="0.62em" />{:else}<b>{sign}</b>{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    border-radius: var(--r-round);
    background: linear-gradient(color-mix(in srgb, var(--seal) 60%, #fff6e0), var(--seal) 60%);
    box-shadow:
      0 0 0 0.05em var(--ink),
      0 0 0 0.08em color-mix(in srgb, var(--seal) 60%, var(--ink));
    color: var(--ink);
    animation: stamp var(--t-screen) var(--ease-pop);
  }
  b {
    font-size: 0.7em;
    font-weight: 900;
    line-height: 1;
  }
  @keyframes stamp {
    from {
      transform: scale(1.4);
    }
  }
</style>

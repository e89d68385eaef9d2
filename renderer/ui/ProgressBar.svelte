<script lang="ts">
  import { clamp } from './clamp.ts';

  interface Props {
    label: string;
    /** From 0 to 1. */
    value: number;
    color?: string;
    /** What a screen reader says in place of the percentage. */
    valueText?: string;
  }

  const { label, value, color = 'var(--gold)', valueText }: Props = $props();
  const share = $derived(clamp(value, 0, 1));
</script>

<span
  class="track"
  role="progressbar"
  aria-label={label}
  aria-valuenow={Math.round(share * 100)}
  aria-valuetext={valueText}
>
  <span class="fill" style:scale="{share} 1" style:background-color={color}></span>
</span>

<style>
  .track {
    display: block;
    width: 100%;
    min-width: 2rem;
    height: 0.75rem;
    border: var(--hairline);
    background: var(--ink);
  }

  .fill {
    display: block;
    height: 100%;
    background-image: linear-gradient(#fff6, transparent 60%, #0002);
    transform-origin: left;
    transition: scale var(--t-hover) linear;
  }
</style>

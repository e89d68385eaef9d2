<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** "toned" takes the colors of the nearest `data-element`. */
    variant?: 'lacquer' | 'cinnabar' | 'gold' | 'toned';
    /** Of the text. The banner grows with it. */
    size?: string;
    children: Snippet;
  }

  const { variant = 'lacquer', size = 'var(--fs-name)', children }: Props = $props();
</script>

<span class="plaque pointed display {variant}" style:font-size={size}>
  <span class="truncate">{@render children()}</span>
</span>

<style>
  .plaque {
    --point: 0.4em;
    position: relative;
    display: flex;
    justify-content: center;
    min-width: 0;
    max-width: 100%;
    padding: 0.1em 0.5em;
    border: 1px solid var(--gold);
    background: linear-gradient(#43302a, #1f1410);
    box-shadow: 0 0 0 2px var(--ink);
    color: var(--text);
    line-height: 1.35;
    text-shadow: var(--shadow-text);
  }

  .cinnabar {
    background: linear-gradient(#b03524, #641a12);
  }

  .gold {
    border-color: var(--gold-hi);
    background: var(--gold-fill);
    color: var(--ink);
    text-shadow: none;
  }

  .toned {
    border-color: color-mix(in srgb, var(--tone) 70%, var(--ink));
    background: linear-gradient(
      var(--tone-deep),
      color-mix(in srgb, var(--tone-deep) 55%, var(--ink))
    );
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Element } from '../../../core/battle/elements.ts';
  import ElementBadge from '../../ui/ElementBadge.svelte';
  import { t } from '../../ui/text.ts';
  import type { Mark } from './marks.ts';

  /** An environment with the result in it: the face of a button or of a radio button. */
  interface Props {
    environment: Element;
    mark: Mark;
    chosen: boolean;
    /** Runs along its foot. */
    children?: Snippet;
  }

  const { environment, mark, chosen, children }: Props = $props();
</script>

<span class={['tile rays', { chosen }]} data-element={environment}>
  <span class="face">
    <ElementBadge element={environment} size="1.3em" />
    {#key mark}<b class="display {mark.tone}">{t(mark.label)}</b>{/key}
  </span>
  {#if children}<span class="foot">{@render children()}</span>{/if}
</span>

<style>
  .tile {
    display: grid;
    grid-template-rows: 1fr auto;
    height: 100%;
    border: 1px solid color-mix(in srgb, var(--tone) 65%, var(--ink));
    border-radius: var(--r-card);
    box-shadow: 0 0 0 2px var(--ink);
    text-shadow: var(--shadow-text);
  }
  :global(:is(button, label):hover) > .tile,
  .chosen {
    border-color: var(--gold-hi);
  }
  .chosen {
    box-shadow: var(--shadow-chosen);
  }
  .face {
    display: grid;
    place-content: center;
    justify-items: center;
    padding-top: 0.375rem;
  }
  b {
    font-size: var(--fs-head);
    animation: stamp var(--t-screen) var(--ease-pop);
  }
  .foot {
    border-radius: 0 0 var(--r-card) var(--r-card);
    background: #0e0807b3;
  }
  @keyframes stamp {
    from {
      scale: 0;
    }
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    tip: string | Snippet;
    /** The children hold a control of their own. Otherwise they are made focusable. */
    wrapsControl?: boolean;
    children: Snippet;
  }

  const { tip, wrapsControl = false, children }: Props = $props();
  const id = $props.id();
  let anchor = $state<HTMLElement>();
  let hovered = $state(false);
  let focused = $state(false);
  const shown = $derived(hovered || focused);

  $effect(() => {
    if (!shown) return;
    const control = anchor?.querySelector('button, input, [tabindex]');
    control?.setAttribute('aria-describedby', id);
    window.addEventListener('keydown', dismissOnEscape, true);
    return () => {
      control?.removeAttribute('aria-describedby');
      window.removeEventListener('keydown', dismissOnEscape, true);
    };
  });

  function dismissOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    // A player who has tabbed to an explanation means to close it, not to leave the screen.
    if (focused && !wrapsControl) event.stopPropagation();
    hovered = focused = false;
  }

  /** In the top layer, no scrolling box or panel can clip it. */
  function raise(bubble: HTMLElement): void {
    bubble.showPopover();
  }

  /** A removed control loses its focus while the page is being updated, when state must not change. */
  function blur(): void {
    queueMicrotask(() => (focused = anchor?.matches(':focus-within') ?? false));
  }
</script>

<span
  bind:this={anchor}
  class="anchor"
  role="presentation"
  style:anchor-name="--tip-{id}"
  onpointerenter={() => (hovered = true)}
  onpointerleave={() => (hovered = false)}
  onfocusin={() => (focused = true)}
  onfocusout={blur}
>
  {#if wrapsControl}
    {@render children()}
  {:else}
    <button type="button">{@render children()}</button>
  {/if}
  {#if shown}
    <span
      {id}
      class="bubble"
      role="tooltip"
      popover="manual"
      style:position-anchor="--tip-{id}"
      {@attach raise}
    >
      {#if typeof tip === 'string'}{tip}{:else}{@render tip()}{/if}
    </span>
  {/if}
</span>

<style>
  .anchor {
    display: inline-grid;
    max-width: 100%;
  }

  button {
    min-width: 0;
    border-radius: var(--r-chip);
    text-align: inherit;
    cursor: help;
  }

  .bubble {
    position-area: top;
    position-try-fallbacks: flip-block;
    inset: auto;
    width: max-content;
    max-width: 22rem;
    margin: var(--s1);
    padding: var(--s2) var(--s3);
    border: 1px solid var(--gold);
    border-radius: var(--r-chip);
    background: var(--ground);
    box-shadow: var(--shadow-card);
    color: var(--text);
    font: 450 var(--fs-body) / var(--lh-body) var(--font-ui);
    letter-spacing: normal;
    text-align: start;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>

<script lang="ts">
  import { onMount } from 'svelte';
  import Button from './Button.svelte';
  import { useKeys, usesEnter } from './keys.svelte.ts';

  /**
   * The one big button of a screen. It shows the Enter key exactly while Enter presses it: always,
   * but in a text field, or on a control that the keyboard chose and that has no `data-passes-enter`.
   */
  interface Props {
    label: string;
    /** When it is not, it looks disabled, but can still be pressed to hear why. */
    ready?: boolean;
    size?: 'medium' | 'large';
    autofocus?: boolean;
    element?: HTMLButtonElement;
    onclick: () => void;
  }

  let { label, ready = true, element = $bindable(), onclick, ...rest }: Props = $props();

  /** A clicked button keeps the focus with no ring, so the player does not expect Enter to go to it. */
  let clicked: Element | null = null;
  let hasEnter = $state(true);

  useKeys(() => [
    { keys: ['Enter'], label, run: onclick, fallback: true, overButtons: takesEnter() },
  ]);

  onMount(showEnter);

  function takesEnter(): boolean {
    const focused = document.activeElement;
    if (!focused || focused === element || focused === clicked) return true;
    return !usesEnter(focused) || focused.hasAttribute('data-passes-enter');
  }

  /** Once the page shows what the event did. */
  function showEnter(): void {
    requestAnimationFrame(() => (hasEnter = takesEnter()));
  }

  function onpointerdown({ target }: PointerEvent): void {
    clicked = target instanceof Element ? target.closest('button') : null;
    showEnter();
  }

  function onfocusin({ target }: FocusEvent): void {
    if (target !== clicked) clicked = null;
    showEnter();
  }
</script>

<svelte:document {onpointerdown} {onfocusin} onfocusout={showEnter} onkeyup={showEnter} />

<Button
  variant="primary"
  size="large"
  wide
  hint="Enter"
  aria-disabled={!ready}
  aria-keyshortcuts={hasEnter ? 'Enter' : undefined}
  class="main-button"
  bind:element
  {onclick}
  {...rest}
>
  {label}
</Button>

<style>
  :global(.main-button:not([aria-keyshortcuts]) .hint) {
    visibility: hidden;
  }
</style>

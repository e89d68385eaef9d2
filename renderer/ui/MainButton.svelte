<script lang="ts">
  import Button from './Button.svelte';
  import { useKeys } from './keys.svelte.ts';

  /** The one big button of a screen. Enter presses it, wherever Enter has no other use. */
  interface Props {
    label: string;
    /** When it is not, it looks disabled, but can still be pressed to hear why. */
    ready?: boolean;
    autofocus?: boolean;
    element?: HTMLButtonElement;
    onclick: () => void;
  }

  let { label, ready = true, element = $bindable(), onclick, ...rest }: Props = $props();

  useKeys(() => [{ keys: ['Enter'], label, run: onclick, fallback: true }]);
</script>

<Button
  variant="primary"
  size="large"
  wide
  hint="Enter"
  aria-disabled={!ready}
  bind:element
  {onclick}
  {...rest}
>
  {label}
</Button>

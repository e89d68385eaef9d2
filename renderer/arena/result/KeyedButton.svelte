<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { useKeys } from '../../ui/keys.svelte.ts';

  /** A button whose key works for as long as it is shown. Enter also presses the primary one. */
  interface Props {
    key: string;
    label: string;
    primary?: boolean;
    onclick: () => void;
  }

  const { key, label, primary = false, onclick }: Props = $props();

  useKeys(() => [{ keys: primary ? [key, 'Enter'] : [key], label, run: pressOnce }]);

  /** A held key would otherwise play and log match after match. */
  function pressOnce({ repeat }: KeyboardEvent): void {
    if (!repeat) onclick();
  }
</script>

<Button variant={primary ? 'primary' : 'secondary'} hint={key} {onclick}>{label}</Button>

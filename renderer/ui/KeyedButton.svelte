<script lang="ts">
  import Button from './Button.svelte';
  import { useKeys } from './keys.svelte.ts';

  /** A button whose key works for as long as it is shown. Enter also presses the primary one. */
  interface Props {
    key: string;
    label: string;
    primary?: boolean;
    onclick: () => void;
  }

  const { key, label, primary = false, onclick }: Props = $props();

  useKeys(() => [{ keys: primary ? [key, 'Enter'] : [key], label, run: onclick }]);
</script>

<Button variant={primary ? 'primary' : 'secondary'} hint={key} {onclick}>{label}</Button>

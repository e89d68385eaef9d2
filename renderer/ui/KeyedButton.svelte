<script lang="ts">
  import Button from './Button.svelte';
  import { useKeys } from './keys.svelte.ts';

  /** A button whose key works for as long as it is shown. Enter also presses the primary one. */
  interface Props {
    key: string;
    label: string;
    primary?: boolean;
    size?: 'small' | 'medium';
    onclick: () => void;
  }

  const { key, label, primary = false, size, onclick }: Props = $props();

  useKeys(() => [{ keys: primary ? [key, 'Enter'] : [key], label, run: onclick }]);
</script>

<Button variant={primary ? 'primary' : 'secondary'} {size} hint={key} {onclick}>{label}</Button>

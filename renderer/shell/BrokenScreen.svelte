<script lang="ts">
  import brokenShield from 'game-icon:broken-shield';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Screen from '../ui/Screen.svelte';
  import { show } from './navigation.svelte.ts';

  interface Props {
    isHistory: boolean;
    reset: () => void;
  }

  const { isHistory, reset }: Props = $props();

  async function recover(): Promise<void> {
    if (!isHistory) await show({ screen: 'home' });
    reset();
  }
</script>

<Screen title="Hero Arena">
  <EmptyState
    figure={brokenShield}
    title="This screen stopped working"
    text="All that was saved is safe."
  >
    <Button variant="primary" autofocus onclick={recover}>
      {isHistory ? 'Open it again' : 'Home'}
    </Button>
  </EmptyState>
</Screen>

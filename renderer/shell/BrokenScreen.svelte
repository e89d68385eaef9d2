<script lang="ts">
  import brokenShield from 'game-icon:broken-shield';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Screen from '../ui/Screen.svelte';
  import { t } from '../ui/text.ts';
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

<Screen title={t('shell.game')}>
  <EmptyState figure={brokenShield} title={t('shell.broken.title')} text={t('shell.broken.text')}>
    <Button variant="primary" autofocus onclick={recover}>
      {isHistory ? t('shell.broken.reopen') : t('common.home')}
    </Button>
  </EmptyState>
</Screen>

<script lang="ts">
  import trophy from 'game-icon:trophy-cup';
  import { go } from '../shell/navigation.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { useKeys } from '../ui/keys.svelte.ts';
  import { t } from '../ui/text.ts';

  /** Leads to the Cup from the first screen of a game that hosts it. */
  interface Props {
    host: string;
  }

  const { host }: Props = $props();

  function open(): void {
    go({ screen: 'cup', start: host });
  }

  useKeys(() => [{ keys: ['u'], label: t('cup.name'), run: open }]);
</script>

<Button size="small" icon={trophy} hint="u" onclick={open}>{t('cup.name')}</Button>

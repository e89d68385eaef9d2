<script lang="ts">
  import lantern from 'game-icon:lantern-flame';
  import Button from '../../ui/Button.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import { useKeys } from '../../ui/keys.svelte.ts';
  import { t } from '../../ui/text.ts';
  import Tooltip from '../../ui/Tooltip.svelte';
  import type { LiveRun } from './live-run.svelte.ts';

  interface Props {
    live: LiveRun;
    size?: 'small' | 'medium';
  }

  const { live, size }: Props = $props();
  const cost = $derived(live.hintCost);
  let asking = $state(false);

  function ask(): void {
    if (cost === 'none') void live.askHint();
    else asking = true;
  }

  useKeys(() => [{ keys: ['h'], label: t('survival.hint.key'), run: ask }]);
</script>

<Tooltip tip={t('survival.hint.tip', { cost })} wrapsControl>
  <Button {size} icon={lantern} hint="h" onclick={ask}>{t('survival.hint')}</Button>
</Tooltip>

<ConfirmDialog
  bind:open={asking}
  title={t('survival.hint.ask')}
  message={t('survival.hint.ask.text', { cost })}
  confirmLabel={t('survival.hint.take')}
  onconfirm={() => void live.askHint()}
/>

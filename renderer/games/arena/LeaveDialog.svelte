<script lang="ts">
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import { t } from '../../ui/text.ts';

  /** Asks before a match in the making is dropped. */
  interface Props {
    loss: 'draft' | 'team';
    /** Side A. */
    player: string;
    onconfirm: () => void;
    oncancel: () => void;
  }

  const { loss, player, ...answers }: Props = $props();
</script>

<ConfirmDialog
  title={t('arena.leave.title')}
  message={t(`arena.leave.${loss}`, { player })}
  confirmLabel={t('arena.leave.confirm')}
  cancelLabel={t('arena.leave.cancel')}
  {...answers}
/>

<script lang="ts">
  import ConfirmDialog from '../../../ui/ConfirmDialog.svelte';
  import { t } from '../../../ui/text.ts';

  /** Asks before a step after which the run cannot be won. */
  interface Props {
    onconfirm: () => void;
    oncancel: () => void;
  }

  const { onconfirm, oncancel }: Props = $props();
</script>

<ConfirmDialog
  title={t('winter.forfeit')}
  message={t('winter.forfeit.text')}
  confirmLabel={t('winter.forfeit.yes')}
  {onconfirm}
  {oncancel}
/>

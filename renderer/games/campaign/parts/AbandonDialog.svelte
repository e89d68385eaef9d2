<script lang="ts">
  import type { Run } from '../../../../core/runs/run.ts';
  import ConfirmDialog from '../../../ui/ConfirmDialog.svelte';
  import { t } from '../../../ui/text.ts';

  interface Props {
    run: Run;
    onconfirm: () => void;
    oncancel: () => void;
  }

  const { run, ...answers }: Props = $props();
</script>

<ConfirmDialog
  title={t('campaign.abandon.title')}
  message={t(run.origin === 'daily' ? 'campaign.abandon.daily' : 'campaign.abandon.text')}
  confirmLabel={t('campaign.abandon.confirm')}
  {...answers}
/>

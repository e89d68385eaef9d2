<script lang="ts">
  import Button from '../ui/Button.svelte';
  import ProgressBar from '../ui/ProgressBar.svelte';
  import { t } from '../ui/text.ts';

  interface Props {
    label: string;
    /** From 0 to 1. */
    fraction: number;
    oncancel: () => void;
  }

  const { label, fraction, oncancel }: Props = $props();
</script>

<div class="job">
  <span class="label soft" aria-hidden="true">{label}</span>
  <span class="bar"><ProgressBar {label} value={fraction} /></span>
  <Button size="small" onclick={oncancel}>{t('common.cancel')}</Button>
</div>

<style>
  .job {
    display: flex;
    align-items: center;
    gap: var(--s3);
    min-width: 0;
  }

  .label {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .bar {
    flex: 1 1 2rem;
  }
</style>

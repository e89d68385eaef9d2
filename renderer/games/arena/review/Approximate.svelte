<script lang="ts">
  import { t } from '../../../ui/text.ts';
  import Term from './Term.svelte';

  interface Props {
    /** What the search left out. */
    reason: string;
  }

  const { reason }: Props = $props();
</script>

<span class="gold"><Term tip={reason}>{t('coach.approximate')}</Term></span>

<script lang="ts">
  import CopyButton from '../ui/CopyButton.svelte';
  import { t } from '../ui/text.ts';

  /** A run's seed, as three items of its parent's row. */
  interface Props {
    seed: string;
    large?: boolean;
  }

  const { seed, large = false }: Props = $props();
</script>

<span class="caps">{t('runs.seed')}</span>
<code class={['truncate', large ? 'large' : 'small']} lang="en" title={seed}>{seed}</code>
<CopyButton text={seed} label={t('runs.seed.copy')} variant="ghost" size="small" />

<style>
  .small {
    max-width: 12rem;
    font: 650 var(--fs-body) var(--font-ui);
  }

  .large {
    font: 650 var(--fs-lead) var(--font-ui);
    letter-spacing: 0.04em;
  }
</style>

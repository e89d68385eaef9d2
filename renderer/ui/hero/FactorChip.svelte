<script lang="ts">
  import type { Factor } from '../../../core/battle/factors.ts';
  import EffectText from './EffectText.svelte';
  import { formatReason } from './stat-text.ts';

  /** A notched plate, to stand on scenery. */
  interface Props {
    factor: Factor;
  }

  const { factor }: Props = $props();
</script>

<div class="chip notched">
  <EffectText effect={factor} />
  <span class="reason soft truncate" title={formatReason(factor)}>{formatReason(factor)}</span>
</div>

<style>
  .chip {
    --notch: 0.4375rem;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: var(--s2);
    min-width: 0;
    padding: 0.3125rem var(--s3);
  }

  .reason {
    width: 100%;
  }
</style>

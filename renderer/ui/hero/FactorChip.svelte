<script lang="ts">
  import { isHelpful, type Factor } from '../../../core/battle/factors.ts';
  import { formatNumber } from '../format.ts';
  import EffectText from './EffectText.svelte';
  import { formatReason } from './stat-text.ts';

  interface Props {
    factor: Factor;
    /** The stat before and after. */
    change?: { readonly from: number; readonly to: number };
    /** A notched plate, to stand on scenery. Otherwise a tinted strip, for a panel. */
    framed?: boolean;
  }

  const { factor, change, framed = false }: Props = $props();
</script>

<div class={['chip', framed ? 'notched' : 'tinted', { helpful: isHelpful(factor) }]}>
  <EffectText effect={factor} />
  {#if change}
    <span class="change">
      <span class="soft">{formatNumber(change.from)} →</span> <b>{formatNumber(change.to)}</b>
    </span>
  {/if}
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

  .tinted {
    padding: var(--s1) var(--s2);
    border: 1px solid #66302a;
    border-radius: var(--r-chip);
    background: #3a1613;
  }

  .tinted.helpful {
    border-color: #2d5636;
    background: #13281a;
  }

  .reason {
    width: 100%;
  }
</style>

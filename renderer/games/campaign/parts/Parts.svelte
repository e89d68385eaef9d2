<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Part } from '../../../../core/games/campaign/sources.ts';
  import type { Tables } from '../../../../core/games/campaign/tables.ts';
  import { formatSigned } from '../../../ui/format.ts';
  import Tooltip from '../../../ui/Tooltip.svelte';
  import { sourceTerm } from '../terms.ts';

  /** A figure that tells, on hover and on focus, what it is made of. */
  interface Props {
    tables: Tables;
    parts: readonly Part[];
    children: Snippet;
  }

  const { tables, parts, children }: Props = $props();
</script>

{#snippet tip()}
  <span class="parts tabular">
    {#each parts as { amount, source }, index (index)}
      <b class={amount < 0 ? 'bad' : 'good'}>{formatSigned(amount)}</b>
      <span>{sourceTerm(tables, source).name}</span>
    {/each}
  </span>
{/snippet}

<Tooltip {tip}><span class="figure">{@render children()}</span></Tooltip>

<style>
  .parts {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0 var(--s3);
  }

  b {
    text-align: right;
  }

  .figure {
    text-decoration: underline dotted var(--gold-line);
    text-underline-offset: 0.2em;
  }
</style>

<script lang="ts">
  import { applyFactors, isHelpful, type Factor } from '../../../core/battle/factors.ts';
  import type { Hero, Stat } from '../../../core/battle/hero.ts';
  import { fromUnits } from '../../../core/battle/units.ts';
  import { formatExact, formatNumber } from '../format.ts';
  import { GLYPHS } from '../glyphs.ts';
  import Icon from '../Icon.svelte';
  import { t } from '../text.ts';
  import Tooltip from '../Tooltip.svelte';
  import { formatMultiplier, formatReason } from './stat-text.ts';

  interface Props {
    hero: Hero;
    stat: Stat;
    /** All of the hero's factors. Those of other stats are passed over. */
    factors: readonly Factor[];
    /** What else has changed it, and what it then comes to. */
    further?: readonly { figure: string; helpful: boolean; reason: string }[];
    value?: number;
  }

  const { hero, stat, factors, further = [], value: given }: Props = $props();
  const own = $derived(factors.filter((factor) => factor.stat === stat));
  const value = $derived(given ?? fromUnits(applyFactors(hero, own)[stat]));
  const better = $derived(isHelpful({ stat, percent: (value / hero[stat]) * 100 }));
</script>

{#snippet tip()}
  <span class="sum tabular">
    <b>{formatNumber(hero[stat])}</b>
    <span class="soft">{t(`hero.base.${stat}`)}</span>
    {#each own as factor, index (index)}
      <b class={isHelpful(factor) ? 'good' : 'bad'}>{formatMultiplier(factor)}</b>
      <span>{formatReason(factor)}</span>
    {/each}
    {#each further as { figure, helpful, reason }, index (index)}
      <b class={helpful ? 'good' : 'bad'}>{figure}</b>
      <span>{reason}</span>
    {/each}
    <span class="rule"></span>
    <b class="gold">{formatExact(value)}</b>
    <span class="soft">
      {t(`hero.fighting.${stat}`)}
    </span>
  </span>
{/snippet}

{#if value === hero[stat]}
  <span>{formatNumber(value)}</span>
{:else}
  <Tooltip {tip}>
    <span class={['changed', better ? 'good' : 'bad']}>
      <span class="sr-only">{t(`common.stat.${stat}`)}</span>
      <span class="value">{formatNumber(value)}</span>
      <Icon path={better ? GLYPHS.rise : GLYPHS.fall} size="0.625rem" />
    </span>
  </Tooltip>
{/if}

<style>
  .changed {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.125rem;
    min-width: 1.5rem;
    min-height: 1.5rem;
  }

  .value {
    text-decoration: underline dotted 1px;
    text-underline-offset: 0.25em;
  }

  .sum {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.125rem var(--s3);
  }

  .sum b {
    text-align: end;
    white-space: nowrap;
  }

  .rule {
    grid-column: 1 / -1;
    border-top: var(--faint-line);
  }
</style>

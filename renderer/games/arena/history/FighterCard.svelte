<script lang="ts">
  import { STATS } from '../../../../core/battle/hero.ts';
  import type { Fighter } from '../../../../core/battle/match.ts';
  import ElementBadge from '../../../ui/ElementBadge.svelte';
  import { formatHealth, formatNumber } from '../../../ui/format.ts';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import StatExplained from '../../../ui/hero/StatExplained.svelte';
  import StatIcon from '../../../ui/hero/StatIcon.svelte';
  import { t } from '../../../ui/text.ts';

  interface Props {
    fighter: Fighter;
  }

  /** With more digits than this, the figures need the portrait's room. */
  const ROOMY_DIGITS = 22;

  const { fighter }: Props = $props();
  const { hero, factors, stats, healthLeft } = $derived(fighter);
  const alive = $derived(healthLeft > 0);
  const crowded = $derived(
    STATS.map((stat) => formatNumber(stats[stat])).join('').length > ROOMY_DIGITS,
  );
</script>

<div class={['card', { alive, crowded }]}>
  {#if !crowded}<HeroPortrait {hero} size="min(100cqh - 0.5rem, 26cqw)" spent={!alive} />{/if}
  <div class="facts tabular">
    <div class="line">
      <h4 class="truncate" title={hero.name}>{hero.name}</h4>
      <span class="end">
        <ElementBadge element={hero.element} name="before" size="1em" plain />
      </span>
    </div>
    <div class="figures">
      <span class="line">
        <StatIcon stat="health" labelled />
        <b>{formatHealth(healthLeft)}</b> / <StatExplained {hero} {factors} stat="health" />
        <b class={['end', alive ? 'good' : 'bad', { 'sr-only': crowded }]}>
          {t(alive ? 'matches.alive' : 'matches.fallen')}
        </b>
      </span>
      {#each STATS.filter((stat) => stat !== 'health') as stat (stat)}
        <span class="line">
          <StatIcon {stat} labelled />
          <StatExplained {hero} {factors} {stat} />
        </span>
      {/each}
    </div>
  </div>
</div>

<style>
  .card {
    container-type: size;
    display: flex;
    align-items: center;
    gap: var(--s2);
    padding-inline: var(--s1) var(--s2);
    border-radius: var(--r-chip);
    background: #0e080780;
  }

  .alive {
    background: var(--lacquer-hi);
  }

  .facts {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  .line {
    display: flex;
    align-items: center;
    gap: var(--s1);
    white-space: nowrap;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    column-gap: clamp(0.25rem, 6cqw - 0.75rem, 1rem);
  }

  .figures .line {
    height: min(28cqh, 1.5rem);
  }

  .figures .line:first-child {
    flex: 1 0 100%;
  }

  .crowded .figures .line {
    flex: none;
    height: min(22cqh, 1.5rem);
  }

  .crowded .figures {
    column-gap: var(--s2);
  }

  .end {
    display: flex;
    margin-left: auto;
  }
</style>

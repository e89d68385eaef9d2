<script lang="ts">
  import type { Side } from '../../core/shared/sides.ts';
  import { formatHealth } from '../ui/format.ts';
  import { t } from '../ui/text.ts';

  interface Props {
    /** Whose health it is, for a screen reader. */
    name: string;
    health: number;
    full: number;
    /** Side B's bar is mirrored. */
    side?: Side;
  }

  const { name, health, full, side = 'a' }: Props = $props();
  /** Whoever lives keeps a sliver that can be seen. */
  const SLIVER = 0.01;
  const share = $derived(health > 0 ? Math.max(health / full, SLIVER) : 0);
</script>

<div
  class="bar {side}"
  role="meter"
  aria-label={t('fight.health-of', { name })}
  aria-valuemin={0}
  aria-valuemax={full}
  aria-valuenow={Math.max(health, 0)}
  aria-valuetext={t('fight.health', { health: formatHealth(health), full: formatHealth(full) })}
>
  <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
    <path d="M.14 0V1M.3 0V1M.46 0V1M.62 0V1M.78 0V1M.92 0V1" />
  </svg>
  <div class="trail" style:transform="scaleX({share})"></div>
  <div class="health" style:transform="scaleX({share})"></div>
</div>

<style>
  .bar {
    position: relative;
    height: var(--bar-height, 1.7rem);
    margin-inline: 0.45rem;
    border: 0.125rem solid var(--gold);
    background: #1d100d;
    box-shadow: 0 0 0 0.125rem var(--ink);
    transform: skewX(28deg);
    will-change: transform;
  }
  .b {
    transform: scaleX(-1) skewX(28deg);
  }
  .bar > div {
    position: absolute;
    inset: 0;
    transform-origin: left;
    will-change: transform;
  }
  .trail {
    background: var(--trail);
    transition: transform calc(var(--t-trail) * 1.6) cubic-bezier(0.7, 0, 0.6, 1);
  }
  .health {
    background: linear-gradient(#f07a5a, var(--health) 40%, #b02c1b 60%, #8c1d12);
  }
  svg {
    position: absolute;
    z-index: 1;
    width: 100%;
    height: 100%;
  }
  path {
    stroke: #0e080766;
    vector-effect: non-scaling-stroke;
  }
</style>

<script lang="ts">
  import { range } from '../../../../core/shared/lists.ts';
  import { formatPar } from '../words.ts';

  interface Props {
    days: number;
    /** Undefined while it is being worked out. */
    par: number | undefined;
  }

  const WIDTH = 270;
  const FEWEST_BEADS = 9;
  const MOST_BEADS = 30;

  const { days, par }: Props = $props();
  const beads = $derived(Math.min(Math.max(FEWEST_BEADS, days + 1), MOST_BEADS));
  const pitch = $derived(WIDTH / beads);
</script>

<p class="days">
  <span class="display spent">
    {#key days}<b>{days}</b>{/key}
    {days === 1 ? 'day' : 'days'} spent
  </span>
  <svg viewBox="0 0 {WIDTH} 44" aria-hidden="true">
    <path class="thread" d="M{pitch / 2} 24H{WIDTH - pitch / 2}" />
    {#each range(beads) as bead (bead)}
      <circle
        class={{ past: bead < days, next: bead === days }}
        cx={(bead + 0.5) * pitch}
        cy="24"
        r={pitch * (bead < days ? 0.31 : 0.26)}
      />
    {/each}
    {#if par !== undefined}
      <path class="flag" d="M{(par - 0.5) * pitch} 42V2l15 6-15 6" />
    {/if}
  </svg>
  <span class="display par">Par {par === undefined ? '…' : formatPar(par)}</span>
</p>

<style>
  .days {
    display: flex;
    align-items: center;
    gap: var(--s3);
    font-size: var(--fs-name);
    white-space: nowrap;
  }

  b {
    display: inline-block;
    margin-right: var(--s1);
    color: var(--gold-hi);
    font-size: var(--fs-screen);
    font-weight: inherit;
    animation: turn var(--t-screen) var(--ease-pop);
  }

  svg {
    width: 16.9rem;
  }

  .thread,
  circle {
    fill: var(--ink);
    stroke: var(--gold-line);
  }

  .past {
    fill: var(--gold);
    stroke: var(--gold-hi);
  }

  .next {
    stroke: var(--gold-hi);
    stroke-dasharray: 3.4 2.7;
    stroke-width: 2;
  }

  .flag {
    fill: var(--fire);
    stroke: var(--fire);
    stroke-linejoin: round;
    stroke-width: 2;
  }

  .par {
    min-width: 3.6rem;
    color: var(--fire);
  }

  @keyframes turn {
    from {
      scale: 1.5;
    }
  }
</style>

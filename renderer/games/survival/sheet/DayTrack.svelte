<script lang="ts">
  import { daysLeft, type RunState } from '../../../../core/games/survival/state.ts';
  import { worldOf } from '../../../../core/games/survival/world.ts';
  import { range } from '../../../../core/shared/lists.ts';
  import { clamp } from '../../../ui/clamp.ts';
  import Sentence from '../../../ui/Sentence.svelte';
  import { t } from '../../../ui/text.ts';
  import Tooltip from '../../../ui/Tooltip.svelte';
  import { LEVEL_FIGURES } from '../art.ts';
  import { formatPar, formatOdds } from '../words.ts';

  interface Props {
    state: RunState;
    /** Par, or in Winter the chance at the start. Undefined while it is being worked out. */
    yardstick: number | undefined;
  }

  const WIDTH = 270;
  const FEWEST_BEADS = 9;
  const MOST_BEADS = 30;

  const { state, yardstick }: Props = $props();
  const { days } = $derived(state);
  const { lastDay } = $derived(worldOf(state));
  const beads = $derived(lastDay ?? clamp(days + 1, FEWEST_BEADS, MOST_BEADS));
  /** In Winter, the snow stands on the thread after the last bead. */
  const pitch = $derived(WIDTH / (lastDay ? beads + 1 : beads));
  const radius = $derived(Math.min(pitch, WIDTH / FEWEST_BEADS));
</script>

<p class="days">
  <span class="display spent">
    {#snippet b(text: string)}{#key text}<b>{text}</b>{/key}{/snippet}
    {#if lastDay}
      <Sentence key="winter.days-left" params={{ days: daysLeft(state) }} {b} />
    {:else}
      <Sentence key="survival.days-spent" params={{ days }} {b} />
    {/if}
  </span>
  <svg viewBox="0 0 {WIDTH} 44" aria-hidden="true">
    <path class="thread" d="M{pitch / 2} 24H{WIDTH - pitch * (lastDay ? 0.95 : 0.5)}" />
    {#each range(beads) as bead (bead)}
      <circle
        class={{ past: bead < days, next: bead === days }}
        cx={(bead + 0.5) * pitch}
        cy="24"
        r={radius * (bead < days ? 0.31 : 0.26)}
      />
    {/each}
    {#if lastDay}
      <path
        d={LEVEL_FIGURES[2]}
        fill="var(--frost)"
        transform="translate({WIDTH - pitch / 2 - 15} 9) scale({30 / 512})"
      />
    {:else if yardstick !== undefined}
      <path class="flag" d="M{(yardstick - 0.5) * pitch} 42V2l15 6-15 6" />
    {/if}
  </svg>
  {#if lastDay}
    <Tooltip tip={t('winter.told.tip')}>
      <span class="display told">{t('winter.told', { chance: formatOdds(yardstick) })}</span>
    </Tooltip>
  {:else}
    <span class="display par">{t('survival.par', { par: formatPar(yardstick) })}</span>
  {/if}
</p>

<style>
  .days {
    display: flex;
    align-items: center;
    gap: var(--s3);
    max-width: 100%;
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
    flex: 0 1 auto;
    width: 16.9rem;
    min-width: 0;
  }

  .told {
    color: var(--frost);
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

  @container app (max-width: 79rem) {
    svg {
      width: 12rem;
    }
  }

  @container app (max-width: 72rem) {
    svg {
      width: 9rem;
    }
  }

  @keyframes turn {
    from {
      scale: 1.5;
    }
  }
</style>

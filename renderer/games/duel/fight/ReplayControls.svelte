<script lang="ts">
  import { area, curveStepAfter } from 'd3-shape';
  import type { Chance } from '../../../../core/shared/numbers.ts';
  import { SIDES, type Sides } from '../../../../core/shared/sides.ts';
  import type { Playback } from '../../../fight/playback.svelte.ts';
  import Scrubber from '../../../fight/Scrubber.svelte';
  import Transport from '../../../fight/Transport.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import { formatShare } from '../../../ui/format.ts';
  import { t } from '../../../ui/text.ts';
  import type { Look } from '../looks.ts';
  import { horizonOf } from './timeline.ts';

  /** The controls of a replay. Its track has side A's chance, as far as the fight has come. */
  interface Props {
    playback: Playback;
    known: readonly { readonly at: number; readonly chance: Chance }[];
    duration: number;
    looks: Sides<Look>;
    turn: number;
  }

  const { playback, known, duration, looks, turn }: Props = $props();
  const horizon = $derived(horizonOf(duration));
  const shape = area()
    .curve(curveStepAfter)
    .y0(100)
    .y1(([, y]) => y);
  const points = $derived.by(() => {
    const steps = known.map(({ at, chance }): [number, number] => [
      (at / horizon) * 1000,
      97 - chance.value * 94,
    ]);
    return [...steps, [1000, steps.at(-1)?.[1] ?? 0] satisfies [number, number]];
  });
</script>

<div class="odds-track">
  <div class="axis soft" aria-hidden="true">
    {#each SIDES as side (side)}<span>
        <Figure path={looks[side].figure} color={looks[side].color} size="1.5rem" />
        {formatShare(1)}
      </span>{/each}
  </div>
  <Scrubber {playback} share={playback.position / horizon} positionAt={(share) => share * horizon}>
    <svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
      <rect width="1000" height="100" fill={looks.b.deep} />
      <path d={shape(points)} fill="color-mix(in srgb, {looks.a.color} 35%, {looks.a.deep})" />
      <path class="even" d="M0 50H1000" />
      <path class="curve" d={shape.lineY1()(points)} />
    </svg>
  </Scrubber>
</div>

<Transport {playback}>
  <p><span class="caps">{t('duel.fight.turn')}</span> <b class="display">{turn}</b></p>
</Transport>

<style>
  .odds-track {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
    gap: var(--s2);
    min-height: 0;
  }

  .axis {
    display: grid;
    align-content: space-between;
  }

  .axis span {
    display: flex;
    align-items: center;
    gap: var(--s1);
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  .even,
  .curve {
    fill: none;
    stroke: var(--gold-hi);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  .even {
    stroke-width: 1;
    stroke-dasharray: 4 5;
    opacity: 0.4;
  }

  b {
    color: var(--gold-hi);
    font-size: 1.875rem;
  }
</style>

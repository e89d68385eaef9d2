<script lang="ts">
  import { area, line } from 'd3-shape';
  import { toMoment } from '../../../../core/history/log-time.ts';
  import { FIRST_RATING } from '../../../../core/progress/rating.ts';
  import type { RatingPoint } from '../../../../core/progress/stats.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import { formatDay } from '../../../../core/shared/time.ts';
  import { formatStamp } from '../../../ui/format.ts';
  import { t } from '../../../ui/text.ts';

  interface Props {
    /** At least one point. */
    curve: readonly RatingPoint[];
    /** The points of a long career may pass it by. */
    peak: number;
  }

  type Point = Pick<RatingPoint, 'played' | 'rating'>;

  /** The scale's ends are multiples of this, so that its middle is a round number too. */
  const STEP = 20;

  const { curve, peak }: Props = $props();
  const id = $props.id();

  const last = $derived(itemAt(curve, curve.length - 1));
  const points = $derived<Point[]>([{ played: 0, rating: FIRST_RATING }, ...curve]);
  const ratings = $derived(points.map(({ rating }) => rating));
  const low = $derived(Math.floor((Math.min(...ratings) - 1) / STEP) * STEP);
  const high = $derived(Math.ceil((peak + 1) / STEP) * STEP);
  const days = $derived(
    [0, curve.length >> 1, curve.length - 1].map((place) =>
      formatStamp(formatDay(toMoment(itemAt(curve, place)))),
    ),
  );
  const summary = $derived(
    t('stats.curve.summary', {
      from: FIRST_RATING,
      to: Math.round(last.rating),
      count: last.played,
    }),
  );

  /** In percent of the plot. */
  const x = ({ played }: Point): number => (100 * played) / last.played;
  const y = ({ rating }: Point): number => (100 * (high - rating)) / (high - low);
</script>

<div class="chart soft tabular" role="img" aria-label={summary}>
  <div class="scale"><span>{high}</span><span>{(high + low) / 2}</span><span>{low}</span></div>
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <linearGradient {id} x2="0" y2="1">
        <stop stop-color="#d8432e" stop-opacity="0.6" />
        <stop offset="1" stop-color="#6e160e" stop-opacity="0.1" />
      </linearGradient>
      <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
      <path d={area(x, 100, y)(points)} fill="url(#{id})" />
      <path class="curve" d={line(x, y)(points)} />
    </svg>
    <span class="now" style:top="{y(last)}%"></span>
  </div>
  <div class="days">
    {#each days as day, place (place)}<span>{day}</span>{/each}
  </div>
</div>

<style>
  .chart {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr);
    gap: var(--s1) var(--s2);
    min-height: 0;
    padding: var(--s2) var(--s2) 0 0;
  }

  .scale,
  .days {
    display: flex;
    justify-content: space-between;
  }

  .scale {
    flex-direction: column;
    margin-block: -0.6rem;
    text-align: right;
  }

  .days {
    grid-column: 2;
  }

  .plot {
    position: relative;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .grid,
  .curve {
    fill: none;
    vector-effect: non-scaling-stroke;
  }

  .grid {
    stroke: #8a6a3a55;
  }

  .curve {
    stroke: var(--gold-hi);
    stroke-width: 0.15rem;
    stroke-linejoin: round;
  }

  .now {
    position: absolute;
    right: 0;
    width: 0.7rem;
    height: 0.7rem;
    background: var(--gold-hi);
    box-shadow: 0 0 0 2px var(--ink);
    transform: translate(50%, -50%) rotate(45deg);
  }
</style>

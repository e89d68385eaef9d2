<script lang="ts">
  import { area } from 'd3-shape';
  import type { Grade } from '../../core/shared/grades.ts';
  import { clamp } from '../ui/clamp.ts';
  import { formatShare } from '../ui/format.ts';
  import GradeSeal from './GradeSeal.svelte';

  /** The chance to win, step by step. It fills its parent. A list beside it serves the keyboard. */
  interface Props {
    /** What it shows, in a sentence. */
    label: string;
    /** Evenly spaced. A graded one is marked with its seal. */
    points: readonly { readonly chance: number; readonly grade?: Grade | undefined }[];
    color?: string;
    selected?: number | undefined;
    /** Given the point that is nearest to a click. */
    onselect?: (index: number) => void;
  }

  const { label, points, color = 'var(--gold)', selected, onselect }: Props = $props();
  const last = $derived(Math.max(1, points.length - 1));
  const shape = area().y0(100);
  const places = $derived(
    points.map(({ chance }, index): [number, number] => [(index / last) * 100, 100 - chance * 100]),
  );

  function select({ currentTarget, clientX }: PointerEvent & { currentTarget: Element }): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const index = Math.round(((clientX - left) / width) * last);
    onselect?.(clamp(index, 0, points.length - 1));
  }
</script>

<div class="chart" role="img" aria-label={label}>
  <div class="axis soft tabular">
    {#each [1, 0.5, 0] as share (share)}<span>{formatShare(share)}</span>{/each}
  </div>
  <div class={['plot', { live: onselect }]} role="presentation" onpointerdown={select}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path d={shape.y1(([, y]) => y)(places)} fill={color} opacity="0.3" />
      <path class="even" d="M0 50H100" />
      {#if selected !== undefined}<path class="now" d="M{(selected / last) * 100} 0V100" />{/if}
      <path d={shape.lineY1()(places)} stroke={color} class="curve" />
    </svg>
    {#each points as { chance, grade }, index (index)}
      {#if grade}
        <span class="mark" style:left="{(index / last) * 100}%" style:bottom="{chance * 100}%">
          <GradeSeal {grade} size={index === selected ? '1.75rem' : '1.3rem'} />
        </span>
      {/if}
    {/each}
  </div>
</div>

<style>
  .chart {
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
    gap: var(--s2);
    height: 100%;
    padding-right: var(--s2);
  }

  .axis {
    display: grid;
    align-content: space-between;
    line-height: 1;
    text-align: right;
  }

  .plot {
    position: relative;
    margin-block: 0.45rem;
    background: var(--ink);
    box-shadow: 0 0 0 1px #8a6a3a55;
  }

  .live {
    cursor: pointer;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .even,
  .now,
  .curve {
    fill: none;
    stroke-width: 2.5;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .even {
    stroke: var(--gold-line);
    stroke-width: 1;
    stroke-dasharray: 4 5;
  }

  .now {
    stroke: var(--gold-hi);
    stroke-width: 1.5;
  }

  .mark {
    position: absolute;
    translate: -50% 50%;
  }
</style>

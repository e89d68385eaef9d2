<script lang="ts">
  import { repeat } from '../brush.ts';

  interface Props {
    x: number;
    y: number;
    scale?: number;
    floors?: number;
    color: string;
    light?: string;
  }

  const FLOOR = 34;

  const { x, y, scale = 1, floors = 5, color, light = '#ffc861' }: Props = $props();

  function storey(floor: number): string {
    const [wall, eave, top] = [24 - floor * 2.6, 54 - floor * 5.5, -FLOOR * (floor + 1)];
    const roof = `M${-eave} ${top}Q${-wall} ${top + 6} ${-wall / 2} ${top - 12}H${wall / 2}Q${wall} ${top + 6} ${eave} ${top}q-8 12-22 12H${22 - eave}q-14 0-22-12z`;
    return `M${-wall} ${top}H${wall}v${FLOOR}H${-wall}z${roof}`;
  }
</script>

<g transform="translate({x} {y}) scale({scale})">
  <path
    d="{repeat(floors, storey)}M-4 {-FLOOR * floors}l4-58 4 58zM-38 -4h76v16h-76z"
    fill={color}
  />
  <path d={repeat(floors, (floor) => `M-3.5 ${-FLOOR * floor - 20}h7v10h-7z`)} fill={light} />
</g>

<script lang="ts">
  import { taper } from '../brush.ts';
  import { needles } from '../plants.ts';

  interface Props {
    x: number;
    y: number;
    scale?: number;
    color: string;
  }

  // prettier-ignore
  const WOOD = [
    taper([[0, 0], [6, -90], [-2, -170], [-18, -260], [-20, -340], [-2, -420], [12, -490], [4, -560], [-8, -620], [10, -670], [60, -704]], 84, 12),
    taper([[-12, -380], [40, -430], [74, -452], [110, -458]], 22, 6),
    taper([[10, -510], [60, -566], [120, -590], [170, -618]], 22, 5),
    taper([[8, -480], [-30, -500], [-70, -504]], 16, 6),
    taper([[0, -590], [-40, -630], [-70, -640]], 14, 5),
  ].join('');
  // prettier-ignore
  const PADS = [[112, -458, 130], [180, -614, 150], [130, -592, 80], [62, -700, 160], [120, -690, 70], [-50, -634, 120], [-56, -502, 130]] as const;

  const { x, y, scale = 1, color }: Props = $props();
</script>

<g transform="translate({x} {y}) scale({scale} {scale})" fill={color}>
  <path d={WOOD} />
  <path d={PADS.map(([padX, padY, width]) => needles(padX, padY, width)).join('')} />
</g>

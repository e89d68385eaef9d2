<script lang="ts">
  import { strew, type Box } from '../brush.ts';

  interface Props {
    box: Box;
    count?: number;
    color: string;
  }

  const { box, count = 4, color }: Props = $props();

  function bird(x: number, y: number, size: number): string {
    const wing = 8 + size * 8;
    return `M${x} ${y}q-3-8 ${-wing} -8q${wing - 2} -3 ${wing} 4q4-8 ${wing} -7q${4 - wing} 2 ${-wing} 11z`;
  }
</script>

<path d={strew(box, count, bird)} fill={color} />

<script lang="ts">
  import { CANVAS } from '../brush.ts';
  import { billow } from '../landforms.ts';
</script>

<path d={billow([0, 130, CANVAS.width, 300], 90, 1.5)} fill="#fff" opacity="0.4" />
<path d={billow([0, 150, CANVAS.width, 200], 16, 2.4)} fill="#fff6dc" opacity="0.8" />

<script lang="ts">
  import type { Scene } from './scenes.ts';

  interface Props {
    scene: Scene;
  }

  const { scene }: Props = $props();
</script>

<div class="scenery" data-scene={scene} aria-hidden="true"></div>

<style>
  .scenery {
    position: absolute;
    inset: 0;
    background: linear-gradient(var(--ground), #3a170e 70%, var(--ink));
  }
</style>

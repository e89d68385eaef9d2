<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Geography } from './geography.ts';
  import Parchment from './Parchment.svelte';

  /** The painted map between its two rods. Its children lie on the paper. */
  interface Props {
    geography: Geography;
    chill: number | undefined;
    children: Snippet;
  }

  const { geography, chill, children }: Props = $props();
</script>

<div class="scroll">
  <div class="rod"></div>
  <div class="paper">
    <Parchment {geography} {chill} />
    <div class="curl"></div>
    {@render children()}
  </div>
  <div class="rod"></div>
</div>

<style>
  .scroll {
    display: grid;
    grid-template-columns: auto 1fr auto;
    margin-top: -0.6rem;
  }

  .paper {
    position: relative;
    margin-block: 0.7rem;
    background: var(--parchment);
    box-shadow: 0 5px 0 #0007;
  }

  .curl {
    position: absolute;
    inset: 0;
    background:
      linear-gradient(90deg, #4a2c1277, transparent 4.5% 95.5%, #4a2c1277),
      linear-gradient(#4a2c1255, transparent 7% 93%, #4a2c1266);
  }

  .rod {
    --cap: linear-gradient(90deg, var(--gold-line), var(--gold-hi) 40%, var(--gold-line));
    width: 0.95rem;
    border-radius: 2px;
    background:
      var(--cap) top / 100% 0.5rem no-repeat,
      var(--cap) bottom / 100% 0.5rem no-repeat,
      linear-gradient(90deg, var(--ink), #c23a24 40%, var(--cinnabar-lo) 85%, var(--ink));
  }
</style>

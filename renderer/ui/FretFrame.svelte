<script lang="ts">
  const CORNERS = ['top left', 'top right', 'bottom left', 'bottom right'];
</script>

<!-- A gold hairline with a fret in each corner, laid inside a positioned card. -->
<span class="frame" aria-hidden="true">
  {#each CORNERS as corner (corner)}
    <svg class={corner} viewBox="0 0 26 26"><path d="M1 26V1h25M1 10h13V5H5v9h5V1" /></svg>
  {/each}
</span>

<style>
  .frame {
    position: absolute;
    inset: 0.375rem;
    border: 1px solid #8a6a3a99;
    pointer-events: none;
  }

  svg {
    position: absolute;
    width: 1.625rem;
    margin: -1px;
    fill: none;
    stroke: var(--gold);
    stroke-width: 1.5;
  }

  .top {
    top: 0;
  }

  .left {
    left: 0;
  }

  .right {
    right: 0;
    scale: -1 1;
  }

  .bottom {
    bottom: 0;
    transform: scaleY(-1);
  }
</style>

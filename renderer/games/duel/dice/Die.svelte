<script lang="ts">
  /** One face of a die. Decoration: its number is given in words beside it. */
  interface Props {
    pips: number;
    size?: string;
  }

  const { pips, size = '100%' }: Props = $props();

  /** Places on a grid of three by three. */
  const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<svg viewBox="0 0 100 100" style:width={size} style:height={size} aria-hidden="true">
  {#each FACES[pips] ?? [] as place (place)}
    <circle
      cx={26 + (place % 3) * 24}
      cy={26 + Math.floor(place / 3) * 24}
      r={pips === 1 ? 15 : 9.5}
      fill={pips === 1 || pips === 4 ? 'var(--cinnabar)' : '#24140e'}
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    border-radius: 17%;
    background: linear-gradient(150deg, #fffaf0, #f1e2c0 55%, #d9c294);
    box-shadow:
      inset 0 -0.14em 0 #9c7f4c80,
      0 0 0 1.5px var(--ink);
  }
</style>

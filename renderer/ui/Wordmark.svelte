<script lang="ts">
  interface Props {
    /** The height of its letters. */
    size?: string;
  }

  /** A logo, the same in every language. */
  const NAME = 'HERO ARENA';

  const { size = 'var(--fs-title)' }: Props = $props();
  const id = $props.id();
</script>

<!-- Decoration: a screen that shows it has the game's name as its title. -->
<svg viewBox="0 0 700 104" role="img" aria-hidden="true" style:font-size={size}>
  <linearGradient {id} x2="0" y2="1">
    <stop offset="0.25" stop-color="#fffaea" />
    <stop offset="0.5" stop-color="#ffe7ad" />
    <stop offset="0.75" stop-color="#dcaa58" />
  </linearGradient>
  <text x="350" y="88" fill="#0e0807">{NAME}</text>
  <text x="350" y="83" fill="url(#{id})">{NAME}</text>
</svg>

<style>
  svg {
    display: block;
    flex: none;
    height: 1em;
    overflow: visible;
  }

  text {
    font: 900 104px var(--font-display);
    letter-spacing: 3px;
    text-anchor: middle;
    stroke: var(--ink);
    stroke-width: 8;
    stroke-linejoin: round;
    paint-order: stroke;
  }
</style>

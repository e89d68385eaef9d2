<script lang="ts">
  import { ELEMENTS } from '../../../../core/battle/elements.ts';
  import { range } from '../../../../core/shared/lists.ts';

  const SPARKS = 30;
  /** The golden angle, which spreads any number of them evenly. */
  const TURN_DEGREES = 137.5;
</script>

<!-- @component One burst from the middle of its parent. It leaves nothing, so reduced motion shows none. -->
<div aria-hidden="true">
  {#each range(SPARKS) as index (index)}
    <i
      data-element={ELEMENTS[index % ELEMENTS.length]}
      style:--angle="{index * TURN_DEGREES}deg"
      style:--reach={(index + SPARKS) / (2 * SPARKS)}
      style:--wave={index % 3}
    ></i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
  }
  i {
    grid-area: 1 / 1;
    width: 0.6rem;
    height: 0.6rem;
    background: var(--tone);
    opacity: 0;
    animation: burst 1200ms var(--ease-out) calc((var(--wave) + 1) * var(--t-strike));
  }
  @keyframes burst {
    0%,
    70% {
      opacity: 1;
    }
    to {
      translate: calc(cos(var(--angle)) * var(--reach) * 22rem)
        calc(sin(var(--angle)) * var(--reach) * 5rem);
      rotate: 405deg;
    }
  }
</style>

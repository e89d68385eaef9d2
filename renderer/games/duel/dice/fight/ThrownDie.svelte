<script lang="ts">
  import { DICE } from '../../../../../core/games/duel/rules.ts';
  import Die from '../Die.svelte';

  /** A die that tumbles in from one side, bounces twice, and comes to rest with `pips` on top. */
  interface Props {
    pips: number;
    /** From 0, as it is thrown, to 1, at rest. */
    flight: number;
    /** 1 from the left, −1 from the right. */
    facing: number;
    /** Varies its spin, so that no two fall alike. */
    quirk: number;
  }

  const { pips, flight, facing, quirk }: Props = $props();
  const SIDES_OF_A_CUBE = ['rotateY(0deg)', 'rotateY(90deg)', 'rotateX(90deg)'];

  /** Opposite faces add up to 7. */
  const faces = $derived.by(() => {
    const opposite = (face: number): number => DICE.faces + 1 - face;
    const others = [1, 2, 3].filter((face) => face !== pips && face !== opposite(pips));
    return [pips, ...others].flatMap((face, axis) => [
      { face, turn: SIDES_OF_A_CUBE[axis] },
      { face: opposite(face), turn: `${SIDES_OF_A_CUBE[axis]} rotateY(180deg)` },
    ]);
  });
  const left = $derived((1 - flight) ** 2);
  const height = $derived(Math.abs(Math.cos(flight * Math.PI * 2.5)) * (1 - flight) ** 1.5);
</script>

<div
  class="flight"
  style:transform="translateX({-facing * left * 260}%)"
  style:opacity={flight * 10}
>
  <div class="shadow" style:transform="scale({1 - height * 0.5})"></div>
  <div
    class="cube"
    style:transform="translateY({-height * (150 + (quirk % 3) * 25)}%) rotateZ({facing *
      left *
      (200 + (quirk % 4) * 70)}deg) rotateY({-facing * left * (560 + (quirk % 5) * 60)}deg) rotateX({left *
      (quirk % 2 ? 380 : -300)}deg)"
  >
    {#each faces as { face, turn } (face)}
      <div class="face" style:transform="{turn} translateZ(calc(var(--die) / 2))">
        <Die pips={face} />
      </div>
    {/each}
  </div>
</div>

<style>
  .flight,
  .cube,
  .face {
    position: absolute;
    inset: 0;
  }

  .flight {
    pointer-events: none;
    will-change: transform;
  }

  .cube {
    transform-style: preserve-3d;
    will-change: transform;
  }

  .face {
    border-radius: 8%;
    background: #b39a6a;
    backface-visibility: hidden;
  }

  .shadow {
    position: absolute;
    inset: 45% -15% -25%;
    background: radial-gradient(closest-side, #000b, transparent);
  }
</style>

<script lang="ts">
  import skull from 'game-icon:death-skull';
  import type { Side } from '../../core/shared/sides.ts';
  import FramedFigure from './FramedFigure.svelte';
  import { FACING, fighterPose, skullPose, type FighterAges } from './motion.ts';
  import Posed from './Posed.svelte';
  import type { StageFighter } from './strikes.ts';

  interface Props {
    side: Side;
    fighter: StageFighter;
    ages: FighterAges;
    brisk: boolean;
  }

  const { side, fighter, ages, brisk }: Props = $props();
</script>

<div class="fighter {side}">
  <Posed {brisk} pose={fighterPose(ages, FACING[side])}>
    <FramedFigure
      figure={fighter.figure}
      shape={fighter.shape}
      color={fighter.color}
      deep={fighter.deep}
      flipped={side === (fighter.facesLeft ? 'a' : 'b')}
    />
  </Posed>
  {#if ages.fell >= 0}
    <div class="skull">
      <Posed {brisk} pose={skullPose(ages.fell)}>
        <svg viewBox="-30 -30 572 572"><path d={skull} /></svg>
      </Posed>
    </div>
  {:else if fighter.badge}
    <div class="badge">{fighter.badge}</div>
  {/if}
</div>

<style>
  .fighter {
    position: absolute;
    top: 0.6em;
    width: 34em;
    height: 34em;
  }
  .a {
    left: 1.8em;
  }
  .b {
    right: 1.8em;
  }
  .skull {
    position: absolute;
    inset: 13em 10.5em 8em;
  }
  path {
    fill: var(--trail);
    stroke: var(--ink);
    stroke-width: 50;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  .badge {
    position: absolute;
    inset: auto 0 4%;
    width: fit-content;
    margin-inline: auto;
    padding: 0.1em 0.7em;
    border: 0.1em solid var(--ink);
    border-radius: var(--r-chip);
    background: linear-gradient(var(--gold-hi), var(--gold));
    color: var(--ink);
    font: 800 max(1rem, 2.2em) var(--font-display);
    rotate: -4deg;
  }
</style>

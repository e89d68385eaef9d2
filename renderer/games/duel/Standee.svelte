<script lang="ts">
  import wand from 'game-icon:crystal-wand';
  import type { Kind } from '../../../core/games/duel/rules.ts';
  import FramedFigure from '../../fight/FramedFigure.svelte';
  import Figure from '../../ui/Figure.svelte';
  import { LOOKS, type Look } from './looks.ts';

  /** A creature in its frame, as large as fits in its parent. */
  interface Props {
    kind: Kind;
    look?: Look;
  }

  const { kind, look = LOOKS[kind] }: Props = $props();
</script>

<div class="room">
  {#key kind}
    <div class="standee" style:--tone={look.color}>
      <FramedFigure {...look} />
      {#if kind === 'wizard+wand'}
        <span class="wand"><Figure path={wand} size="100%" color="var(--gold)" /></span>
      {/if}
    </div>
  {/key}
</div>

<style>
  .room {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    container-type: size;
  }

  .standee {
    position: relative;
    isolation: isolate;
    width: 96cqmin;
    height: 96cqmin;
    animation: arrive var(--t-screen) var(--ease-pop);
  }

  .standee::before {
    content: '';
    position: absolute;
    inset: -14%;
    z-index: -1;
    background: radial-gradient(closest-side, var(--tone), transparent);
    opacity: 0.45;
  }

  .wand {
    position: absolute;
    inset: 52% -2% 2% 56%;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.75;
    }
  }
</style>

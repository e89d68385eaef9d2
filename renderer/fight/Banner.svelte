<script lang="ts">
  import swords from 'game-icon:crossed-swords';
  import skull from 'game-icon:death-skull';
  import crown from 'game-icon:laurel-crown';
  import { onMount } from 'svelte';
  import { announce } from '../ui/announce.ts';
  import Figure from '../ui/Figure.svelte';
  import { playSound } from '../ui/sound/sound.ts';

  /** The end of a fight. It plays its sound, and tells a screen reader, as it appears. */
  interface Props {
    outcome: 'victory' | 'defeat' | 'draw';
    /** Who won. */
    title: string;
    /** Why. */
    detail?: string;
  }

  const { outcome, title, detail = '' }: Props = $props();
  const FIGURES = { victory: crown, defeat: skull, draw: swords };
  const LONG_TITLE = 24;

  onMount(() => {
    playSound(outcome);
    announce(`${title}. ${detail}`);
  });
</script>

<div class="banner {outcome}">
  <div class="ribbon pointed">
    <Figure path={FIGURES[outcome]} size="3.5rem" />
    <div class="words">
      <h2 class={['truncate', { long: title.length > LONG_TITLE }]} {title}>{title}</h2>
      {#if detail}<p>{detail}</p>{/if}
    </div>
    <Figure path={FIGURES[outcome]} size="3.5rem" flipped />
  </div>
</div>

<style>
  .banner {
    display: flex;
    align-items: center;
    min-width: 0;
  }
  .banner::before,
  .banner::after {
    content: '';
    flex: 1;
    height: 0.5rem;
    border-block: 1px solid var(--tone);
    mask: linear-gradient(to right, transparent, #000);
    transform-origin: right;
    animation: unroll 700ms var(--ease-out);
  }
  .banner::after {
    mask: linear-gradient(to left, transparent, #000);
    transform-origin: left;
  }
  .ribbon {
    --point: 1.75rem;
    display: flex;
    align-items: center;
    gap: var(--s5);
    min-width: 0;
    padding: var(--s1) var(--s7) var(--s2);
    border: 0.19rem solid var(--tone);
    background: var(--cloth);
    box-shadow:
      0 0 0 0.19rem var(--ink),
      0 0.5rem 0 0.1rem #0008;
    animation: stamp 520ms var(--ease-pop);
  }
  .victory {
    --tone: var(--gold);
    --cloth: var(--cinnabar-fill);
  }
  .defeat {
    --tone: #9aa3b5;
    --cloth: linear-gradient(#2c2f3d, #23252f 50%, #191a22 50%, #101117);
  }
  .draw {
    --tone: var(--gold);
    --cloth: linear-gradient(#4a2d1f, var(--lacquer-hi) 50%, var(--lacquer) 50%, var(--ground));
  }
  .words {
    min-width: 12rem;
    text-align: center;
    text-shadow: var(--shadow-text);
  }
  h2 {
    font-size: var(--fs-big);
    font-weight: 900;
    line-height: 1.3;
  }
  .long {
    font-size: var(--fs-head);
    line-height: 2;
  }
  p {
    font-size: var(--fs-lead);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  @keyframes stamp {
    from {
      opacity: 0;
      transform: scale(0.6);
    }
  }
  @keyframes unroll {
    from {
      transform: scaleX(0);
    }
  }
</style>

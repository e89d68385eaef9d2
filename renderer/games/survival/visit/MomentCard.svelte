<script lang="ts">
  import { onMount } from 'svelte';
  import Figure from '../../../ui/Figure.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import type { Moment } from './moments.ts';

  interface Props {
    moment: Moment;
  }

  const { moment }: Props = $props();

  onMount(() => {
    playSound(moment.sound);
  });
</script>

<div class="moment {moment.look}">
  <div class="disc"><Figure path={moment.figure} spent={moment.look === 'dull'} /></div>
  <p class="notched">
    <b class="display">{moment.title}</b>
    <span class="soft">{moment.detail}</span>
  </p>
</div>

<style>
  .moment {
    --disc: 5.5rem;
    display: grid;
    justify-items: center;
  }

  .disc {
    width: var(--disc);
    height: var(--disc);
    padding: calc(var(--disc) * 0.14);
    border: 3px solid var(--gold);
    border-radius: 50%;
    background: radial-gradient(#6b421c, var(--lacquer));
    box-shadow: 0 0 0 3px var(--ink);
    animation: reveal 420ms var(--ease-pop);
    will-change: transform;
  }

  p {
    display: grid;
    max-width: 11rem;
    margin-top: calc(-1 * var(--s2));
    padding: var(--s1) var(--s3) var(--s2);
    text-align: center;
  }

  b {
    color: var(--gold-hi);
    font-size: var(--fs-name);
  }

  .coin .disc {
    border: 4px double var(--gold-line);
    background: radial-gradient(circle at 35% 30%, var(--gold-hi), var(--gold) 55%, #a67c35);
    animation: toss 560ms var(--ease-out);
  }

  .dull .disc {
    border-color: #6b5b4d;
    background: var(--lacquer);
  }

  .prize {
    --disc: 9rem;
  }

  .prize .disc {
    border-color: var(--gold-hi);
    background:
      repeating-conic-gradient(#ffffff22 0 10deg, transparent 10deg 22.5deg),
      radial-gradient(#d8432e, var(--cinnabar-lo));
    box-shadow:
      0 0 0 3px var(--ink),
      0 0 0 0.9rem #ffe7ad44,
      0 0 0 2rem #ffe7ad22;
    animation-duration: 700ms;
  }

  .prize b {
    font-size: var(--fs-head);
  }

  @keyframes reveal {
    from {
      opacity: 0;
      transform: scale(0.3) rotate(-25deg);
    }
  }

  @keyframes toss {
    from {
      transform: translateY(3rem) rotateX(900deg);
    }

    50% {
      transform: translateY(-1rem) rotateX(360deg);
    }
  }
</style>

<script lang="ts">
  import { onMount } from 'svelte';
  import { placesOf, type CupState } from '../../../core/games/cup/game.ts';
  import { itemAt, range } from '../../../core/shared/lists.ts';
  import Earned from '../../achievements/Earned.svelte';
  import { announce } from '../../ui/announce.ts';
  import KeyedButton from '../../ui/KeyedButton.svelte';
  import Plaque from '../../ui/Plaque.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { playSound } from '../../ui/sound/sound.ts';
  import { t } from '../../ui/text.ts';
  import Podium from './Podium.svelte';
  import type { Face } from './words.ts';

  interface Props {
    cup: CupState;
    /** Its run's key. */
    occasion: string;
    faces: readonly Face[];
    subtitle: string;
    backLabel: string;
    onback: () => void;
    onboard: () => void;
    onnew: () => void;
  }

  const CONFETTI = 28;

  const { cup, occasion, faces, onboard, onnew, ...screen }: Props = $props();
  const headline = $derived(
    t('cup.podium.headline', { name: itemAt(faces, itemAt(placesOf(cup), 0).entrant).name }),
  );

  onMount(() => {
    playSound('victory');
    announce(headline);
  });
</script>

<Screen title={t('cup.podium')} scene="home" {...screen}>
  {#snippet aside()}
    <KeyedButton
      key="b"
      size="small"
      label={cup.setup.form === 'knockout' ? t('cup.bracket') : t('cup.table')}
      onclick={onboard}
    />
    <KeyedButton key="n" size="small" label={t('cup.new')} onclick={onnew} />
  {/snippet}
  <div class="ceremony">
    <div class="head">
      <h2><Plaque variant="cinnabar" size="var(--fs-big)">{headline}</Plaque></h2>
      <Earned {occasion} named={4} />
    </div>
    <Podium {cup} {faces} />
  </div>
  <div class="confetti" aria-hidden="true">
    {#each range(CONFETTI) as piece (piece)}
      <i
        style:left="{(piece * 37) % 100}%"
        style:background={itemAt(faces, piece % faces.length).emblem.color}
        style:animation-delay="{(piece * 130) % 1700}ms"
        style:--turn="{(piece % 2 === 0 ? 1 : -1) * (360 + piece * 25)}deg"
      ></i>
    {/each}
  </div>
</Screen>

<style>
  .ceremony {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    justify-items: center;
    gap: var(--s5);
    width: min(100%, 60rem);
    margin-inline: auto;
  }

  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: var(--s2);
  }

  h2 {
    max-width: 100%;
  }

  .confetti {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  /* It falls once, and not at all when motion is reduced. */
  i {
    position: absolute;
    top: -1rem;
    width: 0.5rem;
    height: 0.875rem;
    animation: fall calc(var(--t-screen) * 10) ease-in;
  }

  @keyframes fall {
    to {
      transform: translateY(100vh) rotate(var(--turn));
    }
  }
</style>

<script lang="ts">
  import { onMount } from 'svelte';
  import { counters, ELEMENTS, feeds, type Element } from '../../core/battle/elements.ts';
  import { announce } from '../ui/announce.ts';
  import ElementBadge from '../ui/ElementBadge.svelte';
  import Plaque from '../ui/Plaque.svelte';
  import { playSound } from '../ui/sound/sound.ts';
  import { t } from '../ui/text.ts';

  interface Props {
    environment: Element;
    /** How much of the reveal has passed, from 0 to 1. */
    share: number;
  }

  const { environment, share }: Props = $props();
  const fed = $derived(namesOf(feeds));
  const countered = $derived(namesOf(counters));
  const effects = $derived(t('battle.reveal.effects', { fed, countered }));
  const name = $derived(t(`common.element.${environment}`));

  function namesOf(relates: typeof feeds): string[] {
    return ELEMENTS.filter((one) => relates(environment, one)).map((one) =>
      t(`common.element.${one}`),
    );
  }

  onMount(() => {
    playSound('reveal');
    announce(`${t('battle.reveal.spoken', { element: name })} ${effects}`);
  });
</script>

<div
  class="reveal"
  data-element={environment}
  style:opacity={Math.min(1, (1 - share) * 6)}
  aria-hidden="true"
>
  <div class="halo"></div>
  <div class="seal"><ElementBadge element={environment} name="hidden" size="9rem" /></div>
  <Plaque variant="toned" size="var(--fs-big)">
    {t('battle.reveal.title', { element: name })}
  </Plaque>
  <p class="notched">{effects}</p>
</div>

<style>
  .reveal {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--s2);
    will-change: opacity;
  }
  .halo {
    position: absolute;
    z-index: -1;
    height: 100%;
    aspect-ratio: 1;
    background: repeating-conic-gradient(var(--tone) 0 7deg, transparent 7deg 20deg);
    mask: radial-gradient(closest-side, #000a, transparent);
    animation: open 900ms var(--ease-out);
  }
  .seal {
    animation: land 500ms var(--ease-pop);
  }
  p {
    padding: var(--s2) var(--s5);
    font-size: var(--fs-lead);
  }
  @keyframes open {
    from {
      transform: scale(0.2) rotate(-40deg);
    }
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: scale(2);
    }
  }
</style>

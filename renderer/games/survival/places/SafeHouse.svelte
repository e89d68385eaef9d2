<script lang="ts">
  import campfire from 'game-icon:campfire';
  import { onMount } from 'svelte';
  import Button from '../../../ui/Button.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Sentence from '../../../ui/Sentence.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { t } from '../../../ui/text.ts';
  import type { LiveRun } from '../live-run.svelte.ts';

  interface Props {
    live: LiveRun;
    ondone: () => void;
  }

  const { live, ondone }: Props = $props();
  const event = $derived(live.chapter[0]?.event);
  const healed = $derived(event?.kind === 'rested' ? event.healed : 0);

  useKeys(() => [{ keys: ['Enter'], label: t('survival.to-map'), run: ondone }]);

  onMount(() => {
    playSound('reveal');
  });
</script>

<section class="rest notched">
  <div class="fire"><Figure path={campfire} color="var(--fire)" size="5rem" /></div>
  <div class="words">
    <h2>{t('survival.rest.title', { day: live.state.days })}</h2>
    <p class="soft">
      {#if healed > 0}
        <Sentence key="survival.rest.healed" params={{ healed, health: live.state.health }}>
          {#snippet b(text)}<b class="good">{text}</b>{/snippet}
        </Sentence>
      {:else}
        {t('survival.rest.unhurt')}
      {/if}
    </p>
  </div>
  <Button variant="primary" hint="Enter" autofocus onclick={ondone}>{t('survival.to-map')}</Button>
</section>

<style>
  .rest {
    display: flex;
    align-items: center;
    align-self: end;
    gap: var(--s4);
    padding: var(--s4) var(--s5);
    animation: rise var(--t-screen) var(--ease-out);
  }

  .fire {
    transform-origin: bottom;
    animation: flicker 900ms ease-in-out 4 alternate;
  }

  .words {
    flex: 1;
    font-size: var(--fs-lead);
  }

  h2 {
    font-size: var(--fs-head);
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 1rem;
    }
  }

  @keyframes flicker {
    to {
      scale: 0.97 1.07;
    }
  }
</style>

<script lang="ts">
  import lantern from 'game-icon:asian-lantern';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import { announce } from '../../../ui/announce.ts';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import { t } from '../../../ui/text.ts';
  import { GUIDE_STEPS, RESULT_STEP } from './steps.ts';

  /** A word of advice beside the game. It follows what the player does, and never waits for an answer. */
  interface Props {
    step: number;
    onskip: () => void;
  }

  const { step, onskip }: Props = $props();
  const text = $derived(t(itemAt(GUIDE_STEPS, step)));

  useKeys(() => [{ keys: ['g'], label: t('arena.guide.skip-key'), run: onskip }]);
  $effect(() => {
    announce(text);
  });
</script>

<div class="guide notched" role="note" aria-label={t('arena.guide.title')}>
  <div class="head">
    <Icon path={lantern} size="1.4em" color="var(--gold-hi)" />
    <b class="caps">{t('arena.guide.progress', { step: step + 1, steps: GUIDE_STEPS.length })}</b>
    <Button variant="ghost" size="small" onclick={onskip}>
      {step === RESULT_STEP ? t('arena.guide.done') : t('arena.guide.skip')}
    </Button>
  </div>
  {#key text}<p>{text}</p>{/key}
</div>

<style>
  .guide {
    padding: var(--s1) var(--s2) var(--s3) var(--s4);
    border-color: var(--gold-hi);
    background: linear-gradient(#5a1a10, #2e0f0a);
    box-shadow: var(--shadow-chosen);
    color: var(--text);
    text-align: left;
  }
  .head {
    display: flex;
    align-items: center;
    gap: var(--s1);
  }
  b {
    flex: 1;
  }
  p {
    animation: turn var(--t-screen) var(--ease-out);
  }
  /* On the stage it is one line, which leaves the fighters in view. */
  @container tip (min-width: 0) {
    .guide {
      display: flex;
      align-items: center;
      gap: var(--s2);
      padding-bottom: var(--s1);
    }
    .head {
      display: contents;
    }
    .head :global(button) {
      order: 1;
    }
    b {
      flex: none;
    }
    p {
      flex: 1;
    }
  }
  @keyframes turn {
    from {
      transform: translateY(0.4rem);
    }
  }
</style>

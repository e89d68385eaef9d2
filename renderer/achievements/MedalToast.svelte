<script lang="ts">
  import { onMount } from 'svelte';
  import type { Award } from '../shell/awards.svelte.ts';
  import { session } from '../shell/session.svelte.ts';
  import { announce } from '../ui/announce.ts';
  import { playSound } from '../ui/sound/sound.ts';
  import { t } from '../ui/text.ts';
  import { keepClear } from './keep-clear.ts';
  import Medal from './Medal.svelte';

  /** Announces one achievement. Clicks pass through it, and it takes no focus. */
  interface Props {
    award: Award;
    ondone: () => void;
  }

  /** Lets a result's own sound and words come first, and parts one medal from the next. */
  const WAIT_MS = 800;
  const SHOWN_MS = 4500;

  const { award, ondone }: Props = $props();
  const { player, look, achievement } = $derived(award);
  const text = $derived(look.text(achievement.goal));
  let shown = $state(false);

  function show(): void {
    shown = true;
    playSound('medal');
    announce(t('achievements.spoken', { player, name: look.name(), text }));
  }

  onMount(() => {
    const timers = [setTimeout(show, WAIT_MS), setTimeout(ondone, WAIT_MS + SHOWN_MS)];
    return () => {
      for (const timer of timers) clearTimeout(timer);
    };
  });
</script>

{#if shown}
  <div id="medal-toast" aria-hidden="true" {@attach keepClear}>
    <div class="card notched">
      <span class="seal"><Medal figure={look.figure} size="3.25rem" /></span>
      <div class="words">
        <p class="caps truncate">
          {player === session.player
            ? t('achievements.toast')
            : t('achievements.toast.other', { player })}
        </p>
        <p class="name display">{look.name()}</p>
        <p>{text}</p>
      </div>
    </div>
  </div>
{/if}

<style>
  #medal-toast {
    position: fixed;
    inset: 0 auto auto 0;
    /* Above a dialog's veil, since a solved puzzle is shown in one. */
    z-index: 55;
    width: 17rem;
    pointer-events: none;
    will-change: translate;
  }

  .card {
    display: flex;
    align-items: center;
    gap: var(--s3);
    padding: var(--s2) var(--s3);
    border-color: var(--gold-hi);
    background: linear-gradient(100deg, #6e1a10, #2e0f0a 70%);
    box-shadow: var(--shadow-card);
    animation: drop var(--t-screen) var(--ease-out);
  }

  .seal {
    position: relative;
    animation: stamp var(--t-trail) var(--ease-pop);
  }

  .seal::before {
    content: '';
    position: absolute;
    inset: -1.1rem;
    background: repeating-conic-gradient(var(--gold-hi) 0 7deg, transparent 7deg 22.5deg);
    mask: radial-gradient(closest-side, #000 45%, transparent);
  }

  .words {
    min-width: 0;
    line-height: 1.2;
  }

  .name {
    color: var(--gold-hi);
    font-size: var(--fs-name);
    text-shadow: var(--shadow-text);
  }

  @keyframes drop {
    from {
      opacity: 0;
      transform: translateY(-1rem);
    }
  }

  @keyframes stamp {
    from {
      transform: scale(2.2) rotate(-60deg);
    }
  }
</style>

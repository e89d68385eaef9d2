<script module lang="ts">
  import { firstPaint } from '../ui/first-paint.ts';
  import type * as Later from './later.ts';

  let later = $state.raw<typeof Later>();

  export async function loadLater(): Promise<void> {
    await firstPaint;
    later = await import('./later.ts');
  }
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { itemAt } from '../../core/shared/lists.ts';
  import { allModes } from '../shell/game-entry.ts';
  import { go, prepare, shownScreen } from '../shell/navigation.svelte.ts';
  import { useKeys } from '../ui/keys.svelte.ts';
  import Screen from '../ui/Screen.svelte';
  import { t } from '../ui/text.ts';
  import Wordmark from '../ui/Wordmark.svelte';
  import ModeCard from './ModeCard.svelte';

  /** Long enough for Home to be drawn, and for a pointer to pass over a card. */
  const PREPARE_AFTER_MS = 400;

  let home = $state<HTMLElement>();
  const modes = allModes();
  const ids = modes.map(({ id }) => id);
  let lit = $state(itemAt(ids, 0));
  /** Until the player does something, or comes back from another screen. */
  let untouched = shownScreen()?.from === undefined;

  function buttonFor(screen: string | undefined): HTMLElement | null | undefined {
    const opener = `[data-opens="${screen}"]`;
    // A mode's card comes before its number among the player's progress.
    return home?.querySelector<HTMLElement>(`nav ${opener}`) ?? home?.querySelector(opener);
  }

  function moveAlong({ key }: KeyboardEvent): void {
    // From the focus, not from the lit card: a resting pointer may have lit another.
    const focused = ids.find((mode) => buttonFor(mode) === document.activeElement) ?? lit;
    const step = key === 'ArrowRight' ? 1 : ids.length - 1;
    buttonFor(itemAt(ids, (ids.indexOf(focused) + step) % ids.length))?.focus();
  }

  function makeDefault(button: HTMLElement): void {
    if (untouched) button.focus();
    untouched = false;
  }

  useKeys(() => [
    ...modes.map(({ id: screen, name }, index) => ({
      keys: [`${index + 1}`],
      label: name(),
      run: () => go({ screen }),
    })),
    { keys: ['a'], label: t('achievements.title'), run: () => go({ screen: 'achievements' }) },
    { keys: ['ArrowLeft', 'ArrowRight'], label: t('home.choose-mode'), run: moveAlong },
  ]);

  $effect(() => {
    const timer = setTimeout(prepare, PREPARE_AFTER_MS, lit);
    return () => {
      clearTimeout(timer);
    };
  });

  onMount(() => {
    if (!later) void loadLater();
    const cameFrom = buttonFor(shownScreen()?.from);
    if (cameFrom) cameFrom.focus();
    // The first card is lit already, so the ring can wait for a key.
    else buttonFor(lit)?.focus({ focusVisible: false });
  });
</script>

<svelte:window onkeydown={() => (untouched = false)} onpointerdown={() => (untouched = false)} />

<Screen title={t('shell.game')} scene="home" bare>
  <div class="home" bind:this={home}>
    <div class="top">
      {#if later}<later.TopBar />{/if}
    </div>
    <div class="title">
      <Wordmark size="1em" />
    </div>
    <div class="progress">
      {#if later}<later.Progress />{/if}
    </div>
    <div class="middle">
      <nav aria-label={t('home.modes')}>
        {#each modes as mode (mode.id)}
          <ModeCard
            {mode}
            lit={mode.id === lit}
            onreach={() => (lit = mode.id)}
            onopen={() => go({ screen: mode.id })}
          />
        {/each}
      </nav>
      {#if later}<later.Dailies />{/if}
    </div>
    <div class="shortcuts">
      {#if later}<later.Shortcuts oncontinuable={makeDefault} />{/if}
    </div>
  </div>
</Screen>

<style>
  .home {
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: 0.875rem var(--s5) 1.875rem;
  }

  /* This, the progress, the last column and the last row keep room for what loads later. */
  .top {
    flex: none;
    width: 100%;
    height: 3.5rem;
  }

  .title {
    display: grid;
    margin-top: auto;
    padding-top: var(--s4);
    font-size: var(--fs-title);
  }

  .progress {
    flex: none;
    height: 3.25rem;
    margin-top: var(--s1);
  }

  .middle {
    display: grid;
    flex: 0 1 23.75rem;
    grid-template: minmax(0, 1fr) / repeat(3, minmax(0, 18.625rem)) 15.5rem;
    gap: 1.375rem;
    max-width: 100%;
    min-height: 0;
    margin: 2.25rem 0 1.75rem;
  }

  nav {
    display: grid;
    grid-column: span 3;
    grid-template: minmax(0, 1fr) auto auto / subgrid;
  }

  .shortcuts {
    display: flex;
    flex: none;
    max-width: 100%;
    height: 5.25rem;
    margin-bottom: auto;
  }

  @container app (max-height: 45rem) {
    .home {
      padding: 0.625rem var(--s4) var(--s4);
    }

    .title {
      padding-top: 0;
      font-size: 5rem;
    }

    .middle {
      grid-template-columns: repeat(3, minmax(0, 16.5rem)) 14.5rem;
      gap: var(--s4);
      margin: 1.375rem 0 var(--s4);
    }

    .shortcuts {
      height: 4.5rem;
    }
  }
</style>

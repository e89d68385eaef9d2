<script lang="ts">
  import { onMount } from 'svelte';
  import { ELEMENTS } from '../../core/battle/elements.ts';
  import { itemAt } from '../../core/shared/lists.ts';
  import { allModes } from '../shell/game-entry.ts';
  import { go, prepare, shownScreen } from '../shell/navigation.svelte.ts';
  import ElementBadge from '../ui/ElementBadge.svelte';
  import { useKeys } from '../ui/keys.svelte.ts';
  import Screen from '../ui/Screen.svelte';
  import { t } from '../ui/text.ts';
  import Wordmark from '../ui/Wordmark.svelte';
  import ModeCard from './ModeCard.svelte';
  import Shortcuts from './Shortcuts.svelte';
  import TopBar from './TopBar.svelte';

  /** Long enough for Home to be drawn, and for a pointer to pass over a card. */
  const PREPARE_AFTER_MS = 400;

  let home = $state<HTMLElement>();
  const modes = allModes();
  const ids = modes.map(({ id }) => id);
  let lit = $state(itemAt(ids, 0));
  /** Until the player does something, or comes back from another screen. */
  let untouched = shownScreen()?.from === undefined;

  function buttonFor(screen: string | undefined): HTMLElement | null | undefined {
    return home?.querySelector(`[data-opens="${screen}"]`);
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
    { keys: ['ArrowLeft', 'ArrowRight'], label: t('home.choose-mode'), run: moveAlong },
  ]);

  $effect(() => {
    const timer = setTimeout(prepare, PREPARE_AFTER_MS, lit);
    return () => {
      clearTimeout(timer);
    };
  });

  onMount(() => {
    const cameFrom = buttonFor(shownScreen()?.from);
    if (cameFrom) cameFrom.focus();
    // The first card is lit already, so the ring can wait for a key.
    else buttonFor(lit)?.focus({ focusVisible: false });
  });
</script>

<svelte:window onkeydown={() => (untouched = false)} onpointerdown={() => (untouched = false)} />

<Screen title={t('shell.game')} scene="home" bare>
  <div class="home" bind:this={home}>
    <TopBar />
    <div class="title">
      <Wordmark size="1em" />
      <ul class="pointed display" aria-label={t('home.elements')}>
        {#each ELEMENTS as element (element)}
          <li>
            <ElementBadge {element} name="hidden" size="1.3em" /><span aria-hidden="true">
              {t(`common.element.${element}`)}
            </span>
          </li>
        {/each}
      </ul>
    </div>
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
    <Shortcuts oncontinuable={makeDefault} />
  </div>
</Screen>

<style>
  .home {
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: 0.875rem var(--s5) 1.875rem;
  }

  .title {
    display: grid;
    justify-items: center;
    gap: var(--s1);
    margin-top: auto;
    padding-top: var(--s4);
    font-size: var(--fs-title);
  }

  ul {
    display: flex;
    gap: 1.25rem;
    padding: var(--s2) var(--s6);
    border: var(--hairline);
    background: var(--lacquer-fill);
    box-shadow: 0 0 0 2px var(--ink);
    font-size: var(--fs-name);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.375rem;
  }

  nav {
    display: grid;
    flex: 0 1 23.75rem;
    grid-template: minmax(0, 1fr) / repeat(3, 18.625rem);
    gap: 1.625rem;
    min-height: 0;
    margin: 2.75rem 0 1.75rem;
  }

  .home > :global(:last-child) {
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

    ul {
      padding-block: 0.3125rem;
      font-size: 1.125rem;
    }

    nav {
      grid-template-columns: repeat(3, 16.5rem);
      margin: 1.875rem 0 1.25rem;
    }
  }
</style>

<script module lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { Mark } from '../shell/game-entry.ts';

  /** The first reading can go through a long Log.txt, so it lets launch finish. */
  const FIRST_READ_AFTER_MS = 600;
  const launched = new Promise((resolve) => setTimeout(resolve, FIRST_READ_AFTER_MS));

  /** By player and screen. Home comes back with these, and does not blink while it asks again. */
  const marks = new SvelteMap<string, Mark>();
</script>

<script lang="ts">
  import medal from 'game-icon:ribbon-medal';
  import { isEarned } from '../../core/progress/achievements.ts';
  import { request } from '../shell/bridge.ts';
  import { allGames, type Measure } from '../shell/game-entry.ts';
  import { go } from '../shell/navigation.svelte.ts';
  import { session } from '../shell/session.svelte.ts';
  import Figure from '../ui/Figure.svelte';
  import { t } from '../ui/text.ts';
  import { keepFresh } from './keep-fresh.svelte.ts';

  const ACHIEVEMENTS: Measure = {
    figure: medal,
    name: () => t('achievements.title'),
    async read() {
      const all = Object.values(await request('history:achievements', undefined)).flat();
      const tally = { count: all.filter(isEarned).length, all: all.length };
      return { value: () => t('achievements.tally', tally) };
    },
  };

  const id = $props.id();
  const measures = [
    ...allGames().flatMap(({ id: screen, progress }) =>
      progress ? [{ screen, ...progress }] : [],
    ),
    { screen: 'achievements', ...ACHIEVEMENTS },
  ];

  keepFresh(() => {
    const { player } = session;
    for (const { screen, read } of measures) {
      void launched.then(async () => {
        const mark = await read(player);
        if (player === session.player) marks.set(`${player} ${screen}`, mark);
      });
    }
  });
</script>

<div class="pointed" role="group" aria-label={t('home.progress')}>
  {#each measures as { screen, figure, name } (screen)}
    {const mark = $derived(marks.get(`${session.player} ${screen}`))}
    {const label = $derived((mark?.name ?? name)())}
    <button
      type="button"
      data-opens={screen}
      aria-label={label}
      aria-describedby="{id}-{screen}"
      onclick={() => go({ screen })}
    >
      <Figure path={figure} size="2rem" />
      <span class="words">
        <b id="{id}-{screen}" class="display truncate">{mark?.value()}</b>
        <span class="soft truncate" title={label}>{label}</span>
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    height: 100%;
    padding: var(--s1) var(--s4);
    border: var(--hairline);
    background: var(--lacquer-fill);
    box-shadow: 0 0 0 2px var(--ink);
  }

  /* Of one width whatever they come to say, so that none moves under the pointer. */
  button {
    display: flex;
    align-items: center;
    gap: var(--s2);
    width: 13.25rem;
    padding: 0 var(--s2) 0 var(--s3);
    outline-offset: -0.125rem;
    font-size: var(--fs-body);
    text-align: start;
  }

  button + button {
    border-left: var(--faint-line);
  }

  button:hover {
    background: #dcb86f1f;
  }

  .words {
    display: grid;
    min-width: 0;
    line-height: 1.15;
  }

  b {
    min-height: 1lh;
    color: var(--gold-hi);
    font-size: var(--fs-name);
  }
</style>

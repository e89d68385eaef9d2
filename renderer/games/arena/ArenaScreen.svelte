<script module lang="ts">
  import { roster } from '../../heroes/roster.svelte.ts';

  // With this screen's code, which Home loads ahead of the click.
  void roster.load();
</script>

<script lang="ts">
  import { onMount, untrack, type Component } from 'svelte';
  import { NPC_NAMES } from '../../../core/games/arena/players.ts';
  import type { Series } from '../../../core/games/arena/series.ts';
  import { FIVE_HOUSES } from '../../heroes/bundled.ts';
  import { request } from '../../shell/bridge.ts';
  import { CONTINUE, type ScreenProps } from '../../shell/game-entry.ts';
  import Bout from './Bout.svelte';
  import ArenaMenu from './menu/ArenaMenu.svelte';
  import { choices, heroesNeeded } from './menu/choices.svelte.ts';
  import Challenger from './two-players/Challenger.svelte';

  /** Loaded when they are first opened, so that a match does not wait for them. */
  const STUDIES = {
    lab: () => import('./lab/LabScreen.svelte'),
    puzzles: () => import('./puzzles/PuzzlesScreen.svelte'),
  };

  const { start }: ScreenProps = $props();
  let daily = $derived(start === 'daily-puzzle');
  let page = $state<'menu' | 'match' | 'study'>(untrack(() => daily) ? 'study' : 'menu');
  let Study = $state.raw<Component<{ onexit: () => void; daily: boolean }>>();
  let challenger = $state<string>();
  /** The player's open series, or null. The menu waits for it, so that nothing moves under the pointer. */
  let saved = $state.raw<Series | null>();
  let resumed = $state.raw<Series>();
  const heroes = $derived(choices.roster === 'own' ? roster.heroes : FIVE_HOUSES);
  const level = $derived(choices.opponent === 'player' ? undefined : choices.opponent);
  const opponent = $derived(level ? NPC_NAMES[level] : challenger);

  onMount(async () => {
    if (daily) return open('puzzles');
    saved = await request('arena:series');
    if (start === CONTINUE && saved) resume(saved);
  });

  function resume(series: Series): void {
    const { format, roster: list, bestOf, minutes } = series;
    Object.assign(choices, { opponent: 'player', format, roster: list, bestOf, minutes });
    challenger = series.players.b.player;
    resumed = series;
    page = 'match';
  }

  async function abandon({ id }: Series): Promise<void> {
    await request('arena:abandon-series', id);
    saved = await request('arena:series');
  }

  async function open(chosen: 'match' | keyof typeof STUDIES): Promise<void> {
    if (chosen !== 'match') Study = (await STUDIES[chosen]()).default;
    page = chosen === 'match' ? 'match' : 'study';
  }

  async function showMenu(): Promise<void> {
    saved = await request('arena:series');
    page = 'menu';
    daily = false;
    challenger = undefined;
    resumed = undefined;
  }
</script>

{#if page === 'study'}
  {#if Study && roster.loaded}<Study {daily} onexit={showMenu} />{/if}
{:else if page === 'menu' || !roster.loaded}
  {#if saved !== undefined}<ArenaMenu
      series={saved}
      onresume={resume}
      onabandon={abandon}
      heroCounts={{ own: roster.heroes.length, 'five-houses': FIVE_HOUSES.length }}
      enough={!roster.loaded || heroes.length >= heroesNeeded()}
      onopen={open}
    />{/if}
{:else if opponent === undefined}
  <Challenger onnamed={(name) => (challenger = name)} onback={showMenu} />
{:else}
  <Bout {opponent} {level} {heroes} {resumed} onexit={showMenu} />
{/if}

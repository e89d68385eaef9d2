<script module lang="ts">
  import { roster } from '../../heroes/roster.svelte.ts';

  // With this screen's code, which Home loads ahead of the click.
  void roster.load();
</script>

<script lang="ts">
  import { onMount, untrack, type Component } from 'svelte';
  import { NPC_NAMES } from '../../../core/games/arena/players.ts';
  import { FIVE_HOUSES } from '../../heroes/bundled.ts';
  import type { ScreenProps } from '../../shell/game-entry.ts';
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
  const heroes = $derived(choices.roster === 'own' ? roster.heroes : FIVE_HOUSES);
  const level = $derived(choices.opponent === 'player' ? undefined : choices.opponent);
  const opponent = $derived(level ? NPC_NAMES[level] : challenger);

  onMount(() => {
    if (daily) void open('puzzles');
  });

  async function open(chosen: 'match' | keyof typeof STUDIES): Promise<void> {
    if (chosen !== 'match') Study = (await STUDIES[chosen]()).default;
    page = chosen === 'match' ? 'match' : 'study';
  }

  function showMenu(): void {
    page = 'menu';
    daily = false;
    challenger = undefined;
  }
</script>

{#if page === 'study'}
  {#if Study && roster.loaded}<Study {daily} onexit={showMenu} />{/if}
{:else if page === 'menu' || !roster.loaded}
  <ArenaMenu
    heroCounts={{ own: roster.heroes.length, 'five-houses': FIVE_HOUSES.length }}
    enough={!roster.loaded || heroes.length >= heroesNeeded()}
    onopen={open}
  />
{:else if opponent === undefined}
  <Challenger onnamed={(name) => (challenger = name)} onback={showMenu} />
{:else}
  <Bout {opponent} {level} {heroes} onexit={showMenu} />
{/if}

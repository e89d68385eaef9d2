<script lang="ts">
  import { onMount } from 'svelte';
  import { NPC_NAMES } from '../../core/arena/players.ts';
  import { FIVE_HOUSES } from '../heroes/bundled.ts';
  import { roster } from '../heroes/roster.svelte.ts';
  import Bout from './Bout.svelte';
  import ArenaMenu from './menu/ArenaMenu.svelte';
  import { choices, heroesNeeded } from './menu/choices.svelte.ts';
  import Challenger from './two-players/Challenger.svelte';

  let page = $state<'menu' | 'match' | 'lab' | 'puzzles'>('menu');
  let challenger = $state<string>();
  const heroes = $derived(choices.roster === 'own' ? roster.heroes : FIVE_HOUSES);
  const level = $derived(choices.opponent === 'player' ? undefined : choices.opponent);
  const opponent = $derived(level ? NPC_NAMES[level] : challenger);

  onMount(() => roster.load());

  function showMenu(): void {
    page = 'menu';
    challenger = undefined;
  }
</script>

{#if page === 'menu' || !roster.loaded}
  <ArenaMenu
    heroCounts={{ own: roster.heroes.length, 'five-houses': FIVE_HOUSES.length }}
    enough={!roster.loaded || heroes.length >= heroesNeeded()}
    onopen={(chosen) => (page = chosen)}
  />
{:else if opponent === undefined}
  <Challenger onnamed={(name) => (challenger = name)} onback={showMenu} />
{:else}
  <Bout {opponent} {level} {heroes} onexit={showMenu} />
{/if}

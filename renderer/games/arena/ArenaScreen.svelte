<script module lang="ts">
  import { shelf } from '../../heroes/shelf.svelte.ts';

  // With this screen's code, which Home loads ahead of the click.
  void shelf.load();
</script>

<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import { NPC_NAMES } from '../../../core/games/arena/players.ts';
  import type { Series } from '../../../core/games/arena/series.ts';
  import { shelvedName } from '../../../core/roster/shelf.ts';
  import RosterDialog from '../../heroes/shelf/RosterDialog.svelte';
  import { request } from '../../shell/bridge.ts';
  import { CONTINUE, type ScreenProps } from '../../shell/game-entry.ts';
  import { showFigures } from '../../ui/hero/hero-figures.svelte.ts';
  import { t } from '../../ui/text.ts';
  import Bout from './Bout.svelte';
  import ArenaMenu from './menu/ArenaMenu.svelte';
  import { choices, heroesNeeded, rememberChoices } from './menu/choices.svelte.ts';
  import Challenger from './two-players/Challenger.svelte';

  const { start }: ScreenProps = $props();
  let page = $state<'menu' | 'match' | 'lab'>('menu');
  /** Loaded when it is first opened, so that a match does not wait for it. */
  let Lab = $state.raw<Component<{ onexit: () => void }>>();
  let challenger = $state<string>();
  /** The player's open series, or null. The menu waits for it, so that nothing moves under the pointer. */
  let saved = $state.raw<Series | null>();
  let resumed = $state.raw<Series>();
  /** A series whose roster has left the shelf, until another is chosen for it. */
  let stranded = $state.raw<Series>();
  const heroes = $derived(shelf.has(choices.roster) ? shelf.get(choices.roster).heroes : []);
  const level = $derived(choices.opponent === 'player' ? undefined : choices.opponent);
  const opponent = $derived(level ? NPC_NAMES[level] : challenger);

  rememberChoices();
  showFigures(() => (page === 'match' ? shelf.get(choices.roster).figures : undefined));

  onMount(async () => {
    saved = await request('arena:series');
    await shelf.load();
    if (start === CONTINUE && saved) resume(saved);
  });

  function resume(series: Series): void {
    const { format, roster: list, bestOf, minutes } = series;
    stranded = shelf.has(list) ? undefined : series;
    if (stranded) return;
    Object.assign(choices, { opponent: 'player', format, roster: list, bestOf, minutes });
    challenger = series.players.b.player;
    resumed = series;
    page = 'match';
  }

  async function abandon({ id }: Series): Promise<void> {
    await request('arena:abandon-series', id);
    saved = await request('arena:series');
  }

  async function open(chosen: 'match' | 'lab'): Promise<void> {
    if (chosen === 'lab') Lab = (await import('./lab/LabScreen.svelte')).default;
    page = chosen;
  }

  async function showMenu(): Promise<void> {
    saved = await request('arena:series');
    page = 'menu';
    challenger = undefined;
    resumed = undefined;
  }
</script>

{#if page === 'lab'}
  {#if Lab && shelf.loaded}<Lab onexit={() => (page = 'menu')} />{/if}
{:else if page === 'menu' || !shelf.loaded}
  {#if saved !== undefined}<ArenaMenu
      series={saved}
      onresume={resume}
      onabandon={abandon}
      enough={!shelf.loaded || heroes.length >= heroesNeeded()}
      onopen={open}
    />{/if}
{:else if opponent === undefined}
  <Challenger onnamed={(name) => (challenger = name)} onback={showMenu} />
{:else}
  <Bout {opponent} {level} {heroes} {resumed} onexit={showMenu} />
{/if}

{#if stranded}
  {const series = $derived(stranded)}
  <RosterDialog
    description={t('shelf.gone', { name: shelvedName(series.roster) })}
    onchoose={(roster) => resume({ ...series, roster })}
    onclose={() => (stranded = undefined)}
  />
{/if}

<script lang="ts">
  import series from 'game-icon:crossed-sabres';
  import matches from 'game-icon:crossed-swords';
  import figures from 'game-icon:duality-mask';
  import settings from 'game-icon:gears';
  import runs from 'game-icon:hourglass';
  import puzzles from 'game-icon:jigsaw-piece';
  import games from 'game-icon:laurels';
  import heroes from 'game-icon:samurai-helmet';
  import rosters from 'game-icon:scroll-unfurled';
  import players from 'game-icon:three-friends';
  import earlierLists from 'game-icon:tied-scroll';
  import { GAINS, type Gain, type RestoreSummary } from '../../core/players/backup.ts';
  import Icon from '../ui/Icon.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import { t } from '../ui/text.ts';

  const { summary }: { summary: RestoreSummary } = $props();

  // prettier-ignore
  const ICONS: Record<Gain, string> = {
    players, heroes, rosters, matches, games, runs, series, puzzles, figures, earlierLists, settings,
  };
  const { added, newPlayers, leavingPlayers, unreadable, ignored } = $derived(summary);
  const kinds = $derived(GAINS.filter((kind) => added[kind] > 0));
</script>

{#if kinds.length > 0}
  <ul>
    {#each kinds as kind (kind)}
      <li>
        <span class="seal"><Icon path={ICONS[kind]} /></span>
        <span><Sentence key={`backup.gain.${kind}`} params={{ count: added[kind] }} /></span>
      </li>
    {/each}
  </ul>
{/if}
<div class="notes">
  {#if newPlayers.length > 0}<p>{t('backup.new-players', { names: newPlayers })}</p>{/if}
  {#if added.heroes > 0}<p>{t('backup.own-list')}</p>
  {:else if added.rosters > 0}<p>{t('backup.further-rosters')}</p>{/if}
  {#if leavingPlayers.length > 0}
    <p class="mind">{t('backup.leaving-players', { names: leavingPlayers })}</p>
  {/if}
  {#if unreadable > 0}<p class="mind">{t('backup.unreadable', { count: unreadable })}</p>{/if}
  {#if ignored > 0}<p class="soft">{t('backup.ignored', { count: ignored })}</p>{/if}
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--s2);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--s3);
    padding: var(--s2) var(--s3);
    border: var(--faint-line);
    border-radius: var(--r-card);
    background: #00000040;
    line-height: 1.2;
  }

  li :global(b) {
    display: block;
    color: var(--gold-hi);
    font-size: var(--fs-head);
  }

  .seal {
    display: grid;
    flex: none;
    color: var(--gold);
    font-size: 2rem;
  }

  .notes {
    display: grid;
    gap: var(--s1);
  }

  .mind {
    color: var(--gold-hi);
  }
</style>

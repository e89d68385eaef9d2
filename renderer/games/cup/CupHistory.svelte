<script lang="ts">
  import trophy from 'game-icon:trophy-cup';
  import { placesOf } from '../../../core/games/cup/game.ts';
  import type { ListedCup } from '../../../core/games/cup/run.ts';
  import { CUP } from '../../../core/games/index.ts';
  import { distinct, itemAt } from '../../../core/shared/lists.ts';
  import PlayerBadge from '../../players/PlayerBadge.svelte';
  import RunHistory from '../../runs/RunHistory.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Figure from '../../ui/Figure.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { formatMoment } from '../../ui/format.ts';
  import { t } from '../../ui/text.ts';
  import Board from './Board.svelte';
  import Podium from './Podium.svelte';
  import {
    describeCup,
    facesOf,
    hostNamed,
    loadHosts,
    type Face,
    type NamedHost,
  } from './words.ts';

  let hosts = $state.raw<NamedHost[]>([]);
  void loadHosts().then((loaded) => (hosts = loaded));

  const hostOf = ({ run }: ListedCup): NamedHost => hostNamed(hosts, run.setup.host);
  const facesIn = (cup: ListedCup): Face[] => facesOf(cup.run.setup, hostOf(cup));

  function championOf(cup: ListedCup): Face | undefined {
    if (cup.outcome !== 'finished') return undefined;
    return facesIn(cup)[itemAt(placesOf(cup.summary), 0).entrant];
  }

  /** Who has won most often. */
  function honors(cups: readonly ListedCup[]): { face: Face; count: number }[] {
    const champions = cups.flatMap((cup) => championOf(cup) ?? []);
    return distinct(champions.map(({ name }) => name))
      .map((name) => champions.filter((face) => face.name === name))
      .map((wins) => ({ face: itemAt(wins, 0), count: wins.length }))
      .sort((one, other) => other.count - one.count)
      .slice(0, 4);
  }
</script>

{#if hosts.length > 0}
  <RunHistory
    game={CUP}
    label={t('cup.history.list')}
    tally={(count) => t('cup.history.tally', { count })}
  >
    {#snippet bests(cups)}
      {const holders = $derived(honors(cups))}
      {#if holders.length > 0}
        <Panel heading={t('cup.history.honors')} padding="var(--s2) var(--s4) var(--s3)">
          <ul>
            {#each holders as { face, count } (face.name)}
              <li class="display">
                <PlayerBadge {...face} />
                <span class="gold">{t('cup.history.tally', { count })}</span>
              </li>
            {/each}
          </ul>
        </Panel>
      {/if}
    {/snippet}
    {#snippet row(cup)}
      {const champion = $derived(championOf(cup))}
      {const verdict = $derived(
        champion
          ? t('cup.history.won', { name: champion.name, count: cup.run.setup.entrants.length })
          : t('cup.history.unfinished'),
      )}
      <div class="row">
        {#if champion}
          <PlayerBadge {...champion} bare size="2.25rem" />
        {:else}
          <Figure path={trophy} size="2.25rem" spent />
        {/if}
        <span class="words">
          <b class="tabular">{formatMoment(cup.run.played)}</b>
          <span class="soft truncate" title={verdict}>{verdict}</span>
        </span>
      </div>
    {/snippet}
    {#snippet detail(cup, open)}
      <Panel>
        <header>
          <p class="soft">{describeCup(cup.run.setup, hostOf(cup))}</p>
          <Button size="small" onclick={() => open()}>
            {cup.run.setup.form === 'knockout' ? t('cup.bracket') : t('cup.table')}
          </Button>
        </header>
        <div class="stage">
          {#if cup.outcome === 'finished'}
            {#key cup.key}<Podium cup={cup.summary} faces={facesIn(cup)} />{/key}
          {:else}
            <EmptyState
              figure={trophy}
              title={t('cup.history.unfinished')}
              text={t('cup.history.unfinished.text', { count: cup.summary.verdicts.length })}
            />
          {/if}
        </div>
      </Panel>
    {/snippet}
    {#snippet replay(cup, close)}
      <Screen
        title={t('cup.name')}
        subtitle={describeCup(cup.run.setup, hostOf(cup))}
        onback={close}
      >
        <Board cup={cup.summary} faces={facesIn(cup)} />
      </Screen>
    {/snippet}
    {#snippet empty()}
      <EmptyState
        figure={trophy}
        title={t('cup.history.empty')}
        text={t('cup.history.empty.text')}
      />
    {/snippet}
  </RunHistory>
{/if}

<style>
  ul,
  li,
  header,
  .row {
    display: flex;
    align-items: center;
    gap: var(--s3);
    min-width: 0;
  }

  ul {
    gap: var(--s6);
    font-size: var(--fs-name);
    white-space: nowrap;
  }

  header {
    justify-content: space-between;
  }

  .words,
  .stage {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    min-height: 0;
  }
</style>

<script lang="ts">
  import flask from 'game-icon:round-bottom-flask';
  import { SERIES_LENGTHS, type Series } from '../../../../core/games/arena/series.ts';
  import { roster } from '../../../heroes/roster.svelte.ts';
  import { shelf } from '../../../heroes/shelf.svelte.ts';
  import MoreRosters from '../../../heroes/shelf/MoreRosters.svelte';
  import CupButton from '../../../runs/CupButton.svelte';
  import { go, goHome } from '../../../shell/navigation.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import Heading from '../../../ui/Heading.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Screen from '../../../ui/Screen.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import MainButton from '../../../ui/MainButton.svelte';
  import { t } from '../../../ui/text.ts';
  import SavedSeries from '../two-players/SavedSeries.svelte';
  import { choices, heroesNeeded } from './choices.svelte.ts';
  import SoloCards from './SoloCards.svelte';
  import TileGroup from './TileGroup.svelte';
  import { formatTiles, limitOptions, opponentTiles, rosterTiles } from './tiles.ts';

  interface Props {
    /** Whether the chosen roster is large enough for the chosen format. */
    enough: boolean;
    /** An open series, which is offered first. */
    series: Series | null;
    onresume: (series: Series) => void;
    onabandon: (series: Series) => void;
    onopen: (page: 'match' | 'lab') => void;
  }

  const { enough, series, onresume, onabandon, onopen }: Props = $props();
  const lengths = $derived(
    SERIES_LENGTHS.map((value) => ({ value, label: t('arena.series.length', { bestOf: value }) })),
  );

  useKeys(() => [
    { keys: ['c'], label: t('campaign.name'), run: openCampaign },
    { keys: ['l'], label: t('arena.menu.open-lab'), run: openLab },
    { keys: ['p'], label: t('arena.menu.open-puzzles'), run: openPuzzles },
  ]);

  function start(): void {
    if (enough) onopen('match');
    else void roster.open(choices.roster).then(() => go({ screen: 'heroes' }));
  }

  function openCampaign(): void {
    go({ screen: 'campaign' });
  }

  function openLab(): void {
    onopen('lab');
  }

  function openPuzzles(): void {
    go({ screen: 'puzzles' });
  }
</script>

<Screen
  title={t('arena.title')}
  subtitle={t('arena.menu.subtitle')}
  onback={goHome}
  backLabel={t('common.home')}
>
  {#snippet aside()}
    <CupButton host="arena" />
    <Button size="small" icon={flask} hint="l" onclick={openLab}>{t('arena.menu.lab')}</Button>
  {/snippet}
  <div class={['menu', { resumable: series }]}>
    {#if series}{#key series.id}<SavedSeries {series} {onresume} {onabandon} />{/key}{/if}
    <TileGroup
      label={t('arena.menu.opponent')}
      shape="cards"
      tiles={opponentTiles()}
      bind:value={choices.opponent}
    />
    <TileGroup
      label={t('arena.menu.format')}
      shape="strips"
      tiles={formatTiles()}
      bind:value={choices.format}
    />
    <TileGroup
      label={t('arena.menu.roster')}
      shape="strips"
      tiles={rosterTiles(choices.roster)}
      bind:value={choices.roster}
    >
      {#snippet aside()}<MoreRosters bind:value={choices.roster} />{/snippet}
    </TileGroup>
    <div class="start">
      {#if !enough}
        <Heading text={t('arena.menu.too-few')} />
        <p class="bad" role="alert">
          {t('arena.menu.too-few.text', {
            format: choices.format,
            needed: heroesNeeded(),
            count: shelf.get(choices.roster).heroes.length,
          })}
        </p>
      {:else if choices.opponent === 'player'}
        <Heading text={t('arena.menu.series')} />
        <Segmented
          label={t('arena.menu.series')}
          labelPlace="hidden"
          wide
          options={lengths}
          bind:value={choices.bestOf}
        />
        <p class="soft">{t('arena.menu.minutes-later')}</p>
      {:else}
        <Heading text={t('arena.limit.title')} />
        <Segmented
          label={t('arena.limit.title')}
          labelPlace="hidden"
          wide
          options={limitOptions()}
          bind:value={choices.minutes}
        />
        <p class="soft">{t('arena.menu.limit-text')}</p>
      {/if}
      <MainButton
        label={enough ? t('arena.menu.start') : t('arena.menu.add-heroes')}
        autofocus={!series}
        onclick={start}
      />
    </div>
    <SoloCards crowded={series !== null} oncampaign={openCampaign} onpuzzles={openPuzzles} />
  </div>
</Screen>

<style>
  .menu {
    display: grid;
    grid-template: minmax(0, 25rem) minmax(12.25rem, max-content) auto / repeat(3, minmax(0, 1fr));
    align-content: center;
    gap: var(--s5);
    width: min(100%, 74rem);
    margin-inline: auto;
  }
  .resumable {
    grid-template-rows: auto minmax(0, 25rem) minmax(12.25rem, max-content) auto;
    row-gap: var(--s4);
  }

  .menu > :global(:is(:first-child, :last-child)),
  .resumable > :global(:nth-child(2)) {
    grid-column: 1 / -1;
  }
  .start {
    display: flex;
    flex-direction: column;
    gap: var(--s3);
  }
  p {
    flex: 1;
    text-align: center;
    text-shadow: var(--shadow-text);
  }
  @container app (max-height: 45rem) {
    .menu {
      row-gap: var(--s4);
    }

    .resumable {
      row-gap: var(--s2);
    }
  }
</style>

<script lang="ts">
  import two from 'game-icon:sword-clash';
  import { seriesScore, type Series } from '../../../../core/games/arena/series.ts';
  import PlayerBadge from '../../../players/PlayerBadge.svelte';
  import { shelvedName } from '../../../../core/roster/shelf.ts';
  import { nameOfRoster } from '../../../heroes/shelf.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import ConfirmDialog from '../../../ui/ConfirmDialog.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import { t } from '../../../ui/text.ts';

  interface Props {
    series: Series;
    onresume: (series: Series) => void;
    onabandon: (series: Series) => void;
  }

  const { series, onresume, onabandon }: Props = $props();

  const { players, bestOf, format, roster, winners } = $derived(series);
  const { wins } = $derived(seriesScore(winners, bestOf));
  let asking = $state(false);

  useKeys(() => [{ keys: ['c'], label: t('arena.series.continue'), run: () => onresume(series) }]);
</script>

<section class="notched" aria-label={t('arena.series.saved')} data-element="Water">
  <Figure path={two} size="2.75rem" />
  <div class="facts">
    <h2>
      <PlayerBadge name={players.a.player} size="1.1em" />
      <b class="gold">{wins.a} : {wins.b}</b>
      <PlayerBadge name={players.b.player} size="1.1em" />
    </h2>
    <p class="soft truncate">
      {t('arena.series.length', { bestOf })} · {t(`arena.format.${format}`)} · {nameOfRoster({
        id: roster,
        name: shelvedName(roster),
      })}
    </p>
  </div>
  <Button variant="ghost" size="small" onclick={() => (asking = true)}>
    {t('arena.series.abandon')}
  </Button>
  <Button variant="primary" hint="c" autofocus onclick={() => onresume(series)}>
    {t('common.continue')}
  </Button>
  {#if asking}
    <ConfirmDialog
      title={t('arena.series.abandon.title')}
      message={t('arena.series.abandon.text')}
      confirmLabel={t('arena.series.abandon')}
      onconfirm={() => onabandon(series)}
      oncancel={() => (asking = false)}
    />
  {/if}
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: var(--s4);
    padding: var(--s2) 1.25rem;
  }

  .facts {
    flex: 1;
    min-width: 0;
  }

  h2 {
    display: flex;
    gap: var(--s3);
    font-size: var(--fs-name);
    white-space: nowrap;
  }
</style>

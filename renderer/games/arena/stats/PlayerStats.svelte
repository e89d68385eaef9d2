<script lang="ts">
  import type { Standing } from '../../../../core/progress/ladder.ts';
  import { ceilingOver } from '../../../../core/progress/rating.ts';
  import type { ArenaStats } from '../../../../core/progress/stats.ts';
  import { played } from '../../../../core/progress/tally.ts';
  import Button from '../../../ui/Button.svelte';
  import { formatWhole } from '../../../ui/format.ts';
  import Panel from '../../../ui/Panel.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import { t } from '../../../ui/text.ts';
  import { playerName } from '../names.ts';
  import RatingChart from './RatingChart.svelte';
  import RatingTable from './RatingTable.svelte';
  import { formatWinRate } from './record-text.ts';
  import TallyBars from './TallyBars.svelte';

  interface Props {
    stats: ArenaStats;
    standing: Standing;
  }

  const WHOSE = ['own', 'all'] as const;

  const { stats, standing }: Props = $props();
  let asTable = $state(false);
  let whose = $state<(typeof WHOSE)[number]>('own');

  const figures = $derived([
    [t('stats.rating'), Math.round(standing.rating)],
    ...(standing.fixed ? [] : [[t('stats.peak'), Math.round(stats.peak)] as const]),
    [t('stats.matches'), formatWhole(played(standing))],
    [t('stats.won'), formatWinRate(standing)],
    [t('stats.streak'), stats.longestStreak],
  ] as const);
</script>

<div class="stats">
  <Panel class="career" padding="var(--s3) var(--s4)">
    <header>
      <h2 class="truncate" title={playerName(standing.name)}>{playerName(standing.name)}</h2>
      <dl>
        {#each figures as [label, value] (label)}
          <div>
            <dt class="soft">{label}</dt>
            <dd class="display">{value}</dd>
          </div>
        {/each}
      </dl>
      {#if !standing.fixed}<Button size="small" onclick={() => (asTable = !asTable)}>
          {t(asTable ? 'stats.asChart' : 'stats.asTable')}
        </Button>{/if}
    </header>
    {#if standing.fixed}
      <p class="fixed soft">
        {t('stats.fixed.text', {
          name: playerName(standing.name),
          rating: standing.rating,
          ceiling: ceilingOver(standing.rating),
        })}
      </p>
    {:else if asTable}<RatingTable curve={stats.curve} />{:else}<RatingChart
        curve={stats.curve}
        peak={stats.peak}
      />{/if}
  </Panel>
  <Panel heading={t('stats.opponents')} level={3} padding="var(--s3)">
    {#snippet aside()}<span class="level"></span>{/snippet}
    <TallyBars
      label={t('stats.opponents.label')}
      subject={t('stats.opponent')}
      tallies={stats.opponents}
      players
    />
  </Panel>
  <Panel heading={t('stats.heroes')} level={3} padding="var(--s3)">
    {#snippet aside()}
      <Segmented
        label={t('stats.whose')}
        labelPlace="hidden"
        options={WHOSE.map((value) => ({ value, label: t(`stats.whose.${value}`) }))}
        bind:value={whose}
      />
    {/snippet}
    <TallyBars
      label={t('stats.heroes.label')}
      subject={t('stats.hero')}
      tallies={whose === 'all' ? stats.allHeroes : stats.ownHeroes}
    />
  </Panel>
</div>

<style>
  .stats {
    display: grid;
    grid-template: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
    gap: var(--s3);
  }

  .stats > :global(.career) {
    grid-column: 1 / -1;
  }

  header,
  dl {
    display: flex;
    align-items: center;
    gap: var(--s3);
    white-space: nowrap;
  }

  header {
    flex-wrap: wrap;
    row-gap: var(--s1);
  }

  /* Its labels break before the header does, and it has room before the name has. */
  dl {
    flex: 1000 1 min-content;
    max-width: max-content;
  }

  h2 {
    flex: 1 0 4rem;
    font-size: var(--fs-screen);
    line-height: 1.35;
    text-shadow: var(--shadow-text);
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    padding-right: var(--s3);
    border-right: var(--faint-line);
  }

  dt {
    line-height: 1.2;
    text-align: center;
    white-space: normal;
  }

  dd {
    color: var(--gold-hi);
    font-size: var(--fs-head);
  }

  .fixed {
    margin: auto;
    max-width: 30rem;
    font-size: var(--fs-lead);
    text-align: center;
  }

  /* As tall as the switch in the next panel's heading. */
  .level {
    height: 2rem;
  }
</style>

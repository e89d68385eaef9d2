<script lang="ts">
  import type { Standing } from '../../../../core/progress/ladder.ts';
  import type { ArenaStats } from '../../../../core/progress/stats.ts';
  import { played } from '../../../../core/progress/tally.ts';
  import { formatWhole } from '../../../../core/shared/numbers.ts';
  import Button from '../../../ui/Button.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import RatingChart from './RatingChart.svelte';
  import RatingTable from './RatingTable.svelte';
  import { formatWinRate } from './record-text.ts';
  import TallyBars from './TallyBars.svelte';

  interface Props {
    stats: ArenaStats;
    standing: Standing;
  }

  const { stats, standing }: Props = $props();
  let asTable = $state(false);
  let ofEveryone = $state(false);

  const figures = $derived([
    ['Rating', Math.round(standing.rating)],
    ['Peak', Math.round(stats.peak)],
    ['Matches', formatWhole(played(standing))],
    ['Won', formatWinRate(standing)],
    ['Best streak', stats.longestStreak],
  ] as const);
</script>

<div class="stats">
  <Panel class="career" padding="var(--s3) var(--s4)">
    <header>
      <h2 class="truncate" title={standing.name}>{standing.name}</h2>
      <dl>
        {#each figures as [label, value] (label)}
          <div>
            <dt class="soft">{label}</dt>
            <dd class="display">{value}</dd>
          </div>
        {/each}
      </dl>
      <Button size="small" onclick={() => (asTable = !asTable)}>
        {asTable ? 'As chart' : 'As table'}
      </Button>
    </header>
    {#if asTable}<RatingTable curve={stats.curve} />{:else}<RatingChart
        curve={stats.curve}
        peak={stats.peak}
      />{/if}
  </Panel>
  <Panel heading="Head to head" level={3} padding="var(--s3)">
    {#snippet aside()}<span class="level"></span>{/snippet}
    <TallyBars label="Results against each opponent" subject="Opponent" tallies={stats.opponents} />
  </Panel>
  <Panel heading={ofEveryone ? 'All heroes' : 'Heroes fielded'} level={3} padding="var(--s3)">
    {#snippet aside()}
      <Button variant="ghost" size="small" onclick={() => (ofEveryone = !ofEveryone)}>
        {ofEveryone ? 'This player’s' : 'Everyone’s'}
      </Button>
    {/snippet}
    <TallyBars
      label="Win rate of each hero"
      subject="Hero"
      tallies={ofEveryone ? stats.allHeroes : stats.ownHeroes}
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

  h2 {
    flex: 1;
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

  dd {
    color: var(--gold-hi);
    font-size: var(--fs-head);
  }

  /* As tall as the button in the next panel's heading. */
  .level {
    height: 2rem;
  }
</style>

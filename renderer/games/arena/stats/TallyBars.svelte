<script lang="ts">
  import type { Tally } from '../../../../core/progress/tally.ts';
  import PlayerBadge from '../../../players/PlayerBadge.svelte';
  import { t } from '../../../ui/text.ts';
  import { playerName } from '../names.ts';
  import { formatWinRate } from './record-text.ts';
  import ScrollingTable from './ScrollingTable.svelte';

  /** A bar chart that is its own text form: each bar stands in a row with its figures. */
  interface Props {
    label: string;
    /** What the rows are. */
    subject: string;
    tallies: readonly Tally[];
    /** Whether they are players, and not heroes. */
    players?: boolean;
  }

  const { label, subject, tallies, players = false }: Props = $props();
</script>

<ScrollingTable
  {label}
  columns={[subject, t('stats.won'), t('stats.drew'), t('stats.lost'), t('stats.rate')]}
>
  {#each tallies as tally (tally.name)}
    <tr>
      <th scope="row">
        {#if players}<span class="name">
            <PlayerBadge name={playerName(tally.name)} size="1.25rem" />
          </span>{:else}<span class="name truncate" title={tally.name}>{tally.name}</span>{/if}
        <span class="bar" aria-hidden="true">
          <span class="won" style:flex-grow={tally.win}></span>
          <span class="drawn" style:flex-grow={tally.draw}></span>
          <span class="lost" style:flex-grow={tally.loss}></span>
        </span>
      </th>
      <td class="good">{tally.win}</td>
      <td class="soft">{tally.draw}</td>
      <td class="bad">{tally.loss}</td>
      <td><b>{formatWinRate(tally)}</b></td>
    </tr>
  {/each}
</ScrollingTable>

<style>
  .name {
    display: block;
    font-weight: 650;
  }

  .bar {
    display: flex;
    height: 0.5rem;
    margin: 0 var(--s2) 0.125rem 0.125rem;
    box-shadow: 0 0 0 1px var(--ink);
    transform: skewX(-20deg);
  }

  .won {
    background: linear-gradient(var(--good), var(--wood));
  }

  .drawn {
    background: var(--gold-line);
  }

  .lost {
    background: linear-gradient(var(--cinnabar), var(--cinnabar-lo));
  }
</style>

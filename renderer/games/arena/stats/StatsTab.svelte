<script lang="ts">
  import chart from 'game-icon:progression';
  import type { ArenaStats } from '../../../../core/progress/stats.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import { nameKey } from '../../../../core/shared/names.ts';
  import PlayerBadge from '../../../players/PlayerBadge.svelte';
  import { request, subscribe } from '../../../shell/bridge.ts';
  import { session } from '../../../shell/session.svelte.ts';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import ListDetail from '../../../ui/ListDetail.svelte';
  import { t } from '../../../ui/text.ts';
  import { playerName } from '../names.ts';
  import PlayerStats from './PlayerStats.svelte';

  let player = $state(session.player);
  let stats = $state.raw<ArenaStats>();

  const standings = $derived(stats?.standings ?? []);
  const people = $derived(standings.filter(({ fixed }) => !fixed));
  const placeOf = (name: string): number =>
    standings.findIndex((one) => nameKey(one.name) === nameKey(name));
  const shown = $derived(stats && standings[placeOf(stats.player)]);

  async function load(wanted: string): Promise<void> {
    const read = await request('history:stats', { player: wanted });
    if (wanted !== player) return;
    stats = read;
    // Someone who has not played yet is shown the leader.
    if (placeOf(wanted) < 0 && people[0]) player = people[0].name;
  }

  $effect(() => {
    void load(player);
    return subscribe('history:changed', () => void load(player));
  });
</script>

{#if stats}
  <ListDetail
    label={t('stats.ladder')}
    rowHeight={4.25}
    count={standings.length}
    bind:selected={
      () => Math.max(0, placeOf(player)), (place) => (player = itemAt(standings, place).name)
    }
  >
    {#snippet aside()}{t('stats.elo')}{/snippet}
    {#snippet row(place)}
      {const standing = $derived(itemAt(standings, place))}
      <div class="standing">
        {#if !standing.fixed}
          {const rank = $derived(people.indexOf(standing) + 1)}
          <span class={['rank display', { leader: rank === 1 }]}>{rank}</span>
        {/if}
        <span class={['name display', { soft: standing.fixed }]}>
          <PlayerBadge name={playerName(standing.name)} size="1.5rem" />
        </span>
        <span
          class={['rating display', standing.fixed ? 'soft' : 'gold']}
          title={standing.fixed ? t('stats.fixed') : undefined}
        >
          {Math.round(standing.rating)}
        </span>
        <span class="record soft two-lines">
          {t('stats.record', { wins: standing.win, draws: standing.draw, losses: standing.loss })}
        </span>
      </div>
    {/snippet}
    {#snippet detail()}
      {#if stats && shown}<PlayerStats {stats} standing={shown} />{/if}
    {/snippet}
    {#snippet empty()}
      <EmptyState figure={chart} title={t('stats.empty.title')} text={t('stats.empty.text')} />
    {/snippet}
  </ListDetail>
{/if}

<style>
  .standing {
    display: grid;
    grid-template: 'rank name rating' 'rank record record' / minmax(2rem, auto) minmax(0, 1fr) auto;
    align-items: center;
    column-gap: var(--s3);
  }

  .rank {
    display: grid;
    grid-area: rank;
    place-items: center;
    min-width: 2rem;
    height: 2rem;
    padding-inline: var(--s1);
    border: var(--hairline);
    border-radius: var(--r-round);
    background: var(--ink);
    font-size: var(--fs-lead);
  }

  .leader {
    background: var(--gold-fill);
    color: var(--ink);
  }

  .name {
    display: grid;
    grid-area: name;
  }

  .name,
  .rating {
    font-size: var(--fs-name);
    line-height: 1.35;
  }

  .rating {
    grid-area: rating;
  }

  .record {
    grid-area: record;
    line-height: 1.2;
  }
</style>

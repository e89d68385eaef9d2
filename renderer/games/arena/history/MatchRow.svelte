<script lang="ts">
  import crown from 'game-icon:crown';
  import { formatLogTime } from '../../../../core/history/log-time.ts';
  import type { MatchSummary } from '../../../../core/history/summary.ts';
  import type { Side } from '../../../../core/shared/sides.ts';
  import PlayerBadge from '../../../players/PlayerBadge.svelte';
  import ElementBadge from '../../../ui/ElementBadge.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { formatStamp } from '../../../ui/format.ts';
  import { t } from '../../../ui/text.ts';
  import { playerName } from '../names.ts';

  interface Props {
    /** Undefined while its page is on its way. */
    match: MatchSummary | undefined;
  }

  const { match }: Props = $props();
</script>

{#snippet player({ players, winner }: MatchSummary, side: Side)}
  <PlayerBadge name={playerName(players[side])} size="1.375rem" bare />
  {const name = $derived(playerName(players[side]))}
  <span class={['display truncate', { won: winner === side }]} title={name}>{name}</span>
  {#if winner === side}<Icon
      path={crown}
      size="1rem"
      color="var(--gold)"
      label={t('matches.won')}
    />{/if}
{/snippet}

{#if match}
  <div class="line">
    <b class="tabular">{formatStamp(formatLogTime(match))}</b>
    {#if match.environment}
      <span class="end">
        <ElementBadge element={match.environment} name="before" size="1rem" plain />
      </span>
    {/if}
  </div>
  <div class="line soft">
    {@render player(match, 'a')}
    <span>{t('matches.versus')}</span>
    {@render player(match, 'b')}
    <span class="end">
      {[match.drafted && t('matches.draft'), match.winner === 'draw' && t('matches.draw')]
        .filter(Boolean)
        .join(' · ')}
    </span>
  </div>
{:else}
  <span class="soft">{t('matches.reading')}</span>
{/if}

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 0.375rem;
    white-space: nowrap;
  }

  .display {
    font-size: var(--fs-name);
    line-height: 1.35;
    flex: 1;
    max-width: max-content;
  }

  .won {
    color: var(--gold-hi);
  }

  .end {
    display: flex;
    margin-left: auto;
  }
</style>

<script lang="ts">
  import helm from 'game-icon:barbute';
  import crown from 'game-icon:crown';
  import { SLOTS } from '../../../../core/battle/hero.ts';
  import type { Match } from '../../../../core/battle/match.ts';
  import type { MatchSummary } from '../../../../core/history/summary.ts';
  import type { Side } from '../../../../core/shared/sides.ts';
  import PlayerBadge from '../../../players/PlayerBadge.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { t } from '../../../ui/text.ts';
  import { playerName } from '../names.ts';
  import FighterCard from './FighterCard.svelte';

  interface Props {
    side: Side;
    summary: MatchSummary;
    /** Undefined where there is no replay, and so only names to show. */
    match: Match | undefined;
  }

  const { side, summary, match }: Props = $props();
  const player = $derived(playerName(summary.players[side]));
  const won = $derived(summary.winner === side);
</script>

<div class="team">
  <header>
    <PlayerBadge name={player} size="1.5rem" bare />
    <h3 class={['truncate', { gold: won }]} title={player}>{player}</h3>
    {#if won}<Icon path={crown} color="var(--gold)" label={t('matches.won')} />{/if}
    {#if match}<span class="soft">
        {t('matches.survivors', { count: match.survivors[side] })}
      </span>{/if}
  </header>
  {#each SLOTS as slot (slot)}
    {const name = $derived(summary.heroes[side][slot])}
    {#if match}
      <FighterCard fighter={match.fighters[side][slot]} />
    {:else if name}
      <p class="unknown">
        <Figure path={helm} size="2.75rem" spent />
        <span class="display truncate" title={name}>{name}</span>
      </p>
    {/if}
  {/each}
</div>

<style>
  .team {
    display: grid;
    grid-template: auto repeat(3, minmax(0, 1fr)) / minmax(0, 1fr);
    gap: var(--s1);
  }

  header,
  .unknown {
    display: flex;
    align-items: center;
    gap: var(--s2);
    padding-inline: var(--s1);
    white-space: nowrap;
  }

  h3,
  .display {
    font-size: var(--fs-name);
    line-height: 1.35;
  }

  header .soft {
    margin-left: auto;
  }

  .unknown {
    padding-inline: var(--s3);
    border-radius: var(--r-chip);
    background: #0e080780;
  }
</style>

<script lang="ts">
  import { formatLogTime } from '../../../../core/history/log-time.ts';
  import type { MatchSummary } from '../../../../core/history/summary.ts';
  import { formatOffset } from '../../../../core/shared/time.ts';
  import ElementBadge from '../../../ui/ElementBadge.svelte';
  import Scenery from '../../../ui/scenery/Scenery.svelte';
  import Sentence from '../../../ui/Sentence.svelte';
  import { formatStamp } from '../../../ui/format.ts';
  import { t } from '../../../ui/text.ts';
  import { playerName } from '../names.ts';

  interface Props {
    summary: MatchSummary;
    /** Why it ended as it did. */
    detail: string;
  }

  const { summary, detail }: Props = $props();
  const { players, winner, environment, offset } = $derived(summary);
</script>

<div class="banner">
  <Scenery scene={environment ?? 'menu'} still />
  <div class="words">
    <h2>
      {#if winner === 'draw'}
        {t('matches.draw')}
      {:else}
        <Sentence key="matches.wins" params={{ name: playerName(players[winner]) }}>
          {#snippet b(name)}<span class="truncate">{name}</span>{/snippet}
        </Sentence>
      {/if}
    </h2>
    <p class="truncate" title={detail}>{detail}</p>
  </div>
  <div class="facts notched tabular">
    {#if environment}<span class="place">
        <Sentence key="matches.environment">
          {#snippet element()}<ElementBadge element={environment} />{/snippet}
        </Sentence>
      </span>{/if}
    <span>
      {formatStamp(formatLogTime(summary))}
      {#if offset !== undefined}<span class="soft">{formatOffset(offset)}</span>{/if}
    </span>
  </div>
</div>

<style>
  .banner {
    position: relative;
    display: flex;
    flex: none;
    align-items: end;
    height: clamp(4.5rem, 50cqh - 15.5rem, 11rem);
    border-radius: var(--r-chip);
    box-shadow: 0 0 0 1px var(--gold-line);
  }

  .words {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    align-self: stretch;
    padding: var(--s1) var(--s4) var(--s2);
    background: linear-gradient(90deg, #0e0807e6, #0e080799 60%, transparent);
  }

  h2 {
    display: flex;
    gap: 0.2em;
    white-space: nowrap;
    color: var(--gold-hi);
    font-size: clamp(1.75rem, 8.5cqh - 1.5rem, var(--fs-big));
    line-height: 1.3;
    text-shadow: var(--shadow-text);
  }

  .facts {
    display: grid;
    justify-items: end;
    margin: 0.375rem;
    padding: var(--s2) var(--s3);
    white-space: nowrap;
  }

  .place {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
</style>

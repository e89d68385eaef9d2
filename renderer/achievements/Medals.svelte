<script lang="ts">
  import PlayerBadge from '../players/PlayerBadge.svelte';
  import type { Award } from '../shell/awards.svelte.ts';
  import { t } from '../ui/text.ts';
  import Tooltip from '../ui/Tooltip.svelte';
  import Medal from './Medal.svelte';

  /** Medals in a row, each of which explains itself. */
  interface Props {
    awards: readonly Award[];
    /** So many have room for their names. */
    named?: number;
  }

  const { awards, named = 2 }: Props = $props();
  const severalPlayers = $derived(awards.some(({ player }) => player !== awards[0]?.player));
</script>

{#if awards.length > 0}
  <ul aria-label={t('achievements.just-earned')}>
    {#each awards as award (award)}
      {const { player, look, achievement } = $derived(award)}
      {#snippet tip()}
        <b class="gold">{look.name()}</b><br />{look.text(achievement.goal)}<br />
        <span class="soft">{t('achievements.toast.other', { player })}</span>
      {/snippet}
      <li>
        <Tooltip {tip}>
          <span class="chip">
            <Medal figure={look.figure} size="2rem" />
            <span class={awards.length > named ? 'sr-only' : 'display'}>{look.name()}</span>
            {#if severalPlayers}<PlayerBadge name={player} size="1.5rem" bare />{/if}
          </span>
        </Tooltip>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--s1) var(--s3);
  }

  li {
    display: flex;
    animation: stamp var(--t-trail) var(--ease-pop);
  }

  .chip {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.375rem;
  }

  .display {
    color: var(--gold-hi);
    font-size: 1.0625rem;
    text-align: start;
    text-shadow: var(--shadow-text);
  }

  @keyframes stamp {
    from {
      opacity: 0;
      transform: scale(1.4);
    }
  }
</style>

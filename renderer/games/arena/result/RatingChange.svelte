<script lang="ts">
  import { levelNamed } from '../../../../core/games/arena/players.ts';
  import { ceilingOver, FIRST_RATING } from '../../../../core/progress/rating.ts';
  import PlayerBadge from '../../../players/PlayerBadge.svelte';
  import { formatSigned } from '../../../ui/format.ts';
  import { GLYPHS } from '../../../ui/glyphs.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { t } from '../../../ui/text.ts';
  import Tooltip from '../../../ui/Tooltip.svelte';
  import { playerName } from '../names.ts';

  interface Props {
    player: string;
    before: number;
    after: number;
    /** As the log names them, and their rating before the match. */
    opponent: string;
    opposed: number;
  }

  const { player, opponent, ...exact }: Props = $props();
  const before = $derived(Math.round(exact.before));
  const after = $derived(Math.round(exact.after));
  const rival = $derived({ opponent: playerName(opponent), rating: Math.round(exact.opposed) });
</script>

{#snippet tip()}
  {t('next.rating.rule', { first: FIRST_RATING })}
  {levelNamed(opponent)
    ? t('next.rating.npc', { ...rival, ceiling: ceilingOver(rival.rating) })
    : t('next.rating.person', rival)}
{/snippet}

<Tooltip {tip}>
  <span class="sr-only">{t('next.rating.spoken', { player, before, after })}</span>
  <span class="line" aria-hidden="true">
    <PlayerBadge name={player} size="1.75rem" bare />
    <span class="caps">{t('next.rating')}</span>
    <span class="soft display">{before}</span>
    <Icon path={GLYPHS.right} size="0.8rem" color="var(--text-soft)" />
    <b class="after display">{after}</b>
    <b class={{ good: after > before, bad: after < before }}>{formatSigned(after - before)}</b>
  </span>
</Tooltip>

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 0.375rem;
    white-space: nowrap;
  }
  .soft {
    font-size: var(--fs-name);
  }
  .after {
    color: var(--gold-hi);
    font-size: var(--fs-head);
    text-decoration: underline dotted 1px;
    text-underline-offset: 0.2em;
  }
</style>

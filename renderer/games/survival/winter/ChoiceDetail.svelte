<script lang="ts">
  import { daysLeft } from '../../../../core/games/survival/state.ts';
  import type { ReviewedChoice } from '../../../../core/games/survival/winter/review.ts';
  import { TIE, type Option } from '../../../../core/games/survival/winter/solver.ts';
  import { worldOf } from '../../../../core/games/survival/world.ts';
  import { GRADE_ART } from '../../../review/grade-art.ts';
  import Figure from '../../../ui/Figure.svelte';
  import ProgressBar from '../../../ui/ProgressBar.svelte';
  import { t } from '../../../ui/text.ts';
  import { PLACE_ART, lairArt } from '../art.ts';
  import { formatGroup, formatOdds, actionName } from '../words.ts';

  /** One choice beside the best one, and what luck did next. */
  interface Props {
    choice: ReviewedChoice;
  }

  const { choice }: Props = $props();
  const { before, chance, after, best, lost, grade } = $derived(choice);
  const { visit, health, money, character } = $derived(before);
  const art = $derived(visit ? lairArt(before, visit.lair) : PLACE_ART[before.place]);
  const situation = $derived.by(() => {
    const held = { health, full: character.health, days: daysLeft(before) };
    if (!visit) return t('winter.review.state', { ...held, coins: money });
    const group = formatGroup(worldOf(before).lairs[visit.lair], visit.group - visit.killed);
    return t('winter.review.facing', { ...held, group });
  });
</script>

{#snippet option(label: string, { action, chance: value }: Option, color: string)}
  <dt class="soft">{label}</dt>
  <dd>
    <b>{actionName(action)}</b>
    <b class="tabular">{formatOdds(value)}</b>
    <div class="bar"><ProgressBar {label} {value} {color} valueText={formatOdds(value)} /></div>
  </dd>
{/snippet}

<div class="detail" role="status">
  <p class="situation">
    <Figure path={art.figure} color={art.color} size="2rem" /> <span>{situation}</span>
  </p>
  <dl>
    {@render option(t('winter.review.played'), choice, GRADE_ART[grade].color)}
    {#if lost > 0}{@render option(t('winter.review.best'), best, GRADE_ART.Best.color)}{/if}
  </dl>
  <p class="soft">
    {#if Math.abs(after - chance) < TIE}
      {t('winter.review.steady')}
    {:else}
      {t(after > chance ? 'winter.review.lucky' : 'winter.review.unlucky', {
        chance: formatOdds(after),
      })}
    {/if}
  </p>
</div>

<style>
  .detail {
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: var(--s2);
    min-height: 10.5rem;
  }
  .situation {
    display: flex;
    align-items: center;
    gap: var(--s2);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: start;
    gap: var(--s2) var(--s3);
  }
  dd {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.15rem var(--s2);
  }
  .bar {
    grid-column: span 2;
  }
</style>

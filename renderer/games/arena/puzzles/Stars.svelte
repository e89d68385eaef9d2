<script lang="ts">
  import star from 'game-icon:round-star';
  import { MOST_STARS } from '../../../../core/games/arena/puzzles/progress.ts';
  import { range } from '../../../../core/shared/lists.ts';
  import { t } from '../../../ui/text.ts';

  interface Props {
    count: number;
    size: string;
    /** They arrive one by one. */
    awarded?: boolean;
  }

  const { count, size, awarded = false }: Props = $props();
</script>

<span class={{ awarded }} role="img" aria-label={t('puzzles.stars', { count, most: MOST_STARS })}>
  {#each range(MOST_STARS) as index (index)}
    <svg viewBox="-24 -24 560 560" style:width={size} style:--index={index}>
      <path class={{ earned: index < count }} d={star} />
    </svg>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
  }
  path {
    fill: none;
    stroke: var(--gold-line);
    stroke-width: 32;
  }
  .earned {
    fill: var(--gold-hi);
    stroke: var(--gold);
  }
  .awarded svg {
    animation: award var(--t-trail) var(--ease-pop) calc((var(--index) + 2) * var(--t-strike))
      backwards;
  }
  @keyframes award {
    from {
      scale: 0;
      rotate: -90deg;
    }
  }
</style>

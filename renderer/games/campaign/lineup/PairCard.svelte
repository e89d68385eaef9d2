<script lang="ts">
  import { STATS, type Slot } from '../../../../core/battle/hero.ts';
  import type { Match } from '../../../../core/battle/match.ts';
  import { percentLeft } from '../../../../core/games/campaign/fight.ts';
  import type { PairCase } from '../../../../core/games/campaign/forecast.ts';
  import type { Side } from '../../../../core/shared/sides.ts';
  import FighterStat from '../../../battle/FighterStat.svelte';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import StatIcon from '../../../ui/hero/StatIcon.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { t } from '../../../ui/text.ts';
  import Wounds from '../parts/Wounds.svelte';
  import { markOf } from './outcomes.ts';

  /** One pair as it will be fought, with every factor counted. */
  interface Props {
    match: Match;
    slot: Slot;
    pair: PairCase;
  }

  const { match, slot, pair }: Props = $props();
  const mark = $derived(markOf(pair.result));
</script>

{#snippet fighter(side: Side)}
  {const { hero, stats, healthAtStart, healthLeft } = $derived(match.fighters[side][slot])}
  {const left = $derived(percentLeft(healthLeft, stats.health))}
  <div class="fighter">
    <HeroPortrait {hero} size="var(--face)" spent={healthLeft === 0} />
    <span class="sr-only">{hero.name}</span>
    <Wounds health={percentLeft(healthAtStart, stats.health)} after={{ least: left, most: left }} />
    <span class="stats tabular">
      {#each STATS as stat (stat)}
        <span>
          <StatIcon {stat} size="0.875em" labelled /><FighterStat
            {match}
            post={{ side, slot }}
            {stat}
          />
        </span>
      {/each}
    </span>
  </div>
{/snippet}

<div class="pair">
  <b class={['result display', mark.tone]}>
    <Icon path={mark.sign} size="1.25rem" />{t(`campaign.pair.${pair.result}`)}
  </b>
  {@render fighter('a')}
  {@render fighter('b')}
</div>

<style>
  .pair {
    --face: 3.25rem;
    display: grid;
    grid-template-columns: 4rem minmax(0, 1fr);
    gap: var(--s1) var(--s2);
    line-height: 1.25;
  }

  .result {
    display: grid;
    grid-row: span 2;
    place-content: center;
    justify-items: center;
    font-size: var(--fs-lead);
    text-align: center;
  }

  .fighter {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: var(--s2);
  }

  .fighter > :global(:first-child) {
    grid-row: span 2;
  }

  .stats,
  .stats > span {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.125rem;
  }

  @container app (max-height: 45rem) {
    .pair {
      --face: 2.375rem;
    }
  }
</style>

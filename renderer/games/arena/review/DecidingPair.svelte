<script lang="ts">
  import swords from 'game-icon:crossed-swords';
  import { decidingPair } from '../../../../core/games/arena/coach/deciding-pair.ts';
  import type { Match } from '../../../../core/battle/match.ts';
  import { otherSide, type Side, type Sides } from '../../../../core/shared/sides.ts';
  import HealthBar from '../../../fight/HealthBar.svelte';
  import Heading from '../../../ui/Heading.svelte';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import StatExplained from '../../../ui/hero/StatExplained.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { formatHealth } from '../../../ui/format.ts';
  import { t } from '../../../ui/text.ts';

  interface Props {
    players: Sides<string>;
    match: Match;
    /** Stands on the left. */
    side: Side;
  }

  const { players, match, side }: Props = $props();
  const { pair, reason } = $derived(decidingPair(match));
  const story = $derived(t(`coach.pair.${reason}`));
</script>

{#snippet fighter(owner: Side, place: Side)}
  {const { hero, factors, stats, healthLeft } = $derived(match.fighters[owner][pair.slot])}
  <div class="fighter {place}">
    <HeroPortrait {hero} size="var(--portrait)" spent={healthLeft === 0} />
    <div class="facts">
      <p class="line">
        <span class="sr-only">
          {t('battle.whose-hero', { player: players[owner], hero: hero.name })}
        </span>
        <b class="display truncate" aria-hidden="true" title={hero.name}>{hero.name}</b>
        <span class="health soft">
          <b>{formatHealth(healthLeft)}</b> / <StatExplained {hero} {factors} stat="health" />
        </span>
      </p>
      <HealthBar name={hero.name} health={healthLeft} full={stats.health} side={place} />
    </div>
  </div>
{/snippet}

<section aria-label={t('coach.pair')}>
  <Heading text={t('coach.pair.heading', { place: pair.slot + 1 })} level={3} />
  <div class="pair">
    {@render fighter(side, 'a')}
    <Icon path={swords} size="1.5rem" color="var(--gold)" />
    {@render fighter(otherSide(side), 'b')}
  </div>
  <p class="truncate" title={story}>{story}</p>
</section>

<style>
  section {
    --portrait: 3.5rem;
    --bar-height: 0.8rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s2);
  }
  .pair,
  .fighter,
  .line {
    display: flex;
    align-items: center;
    gap: var(--s2);
  }
  .fighter,
  .facts {
    flex: 1;
    min-width: 0;
  }
  .b,
  .b .line {
    flex-direction: row-reverse;
  }
  .line {
    justify-content: space-between;
    height: 1.625rem;
    white-space: nowrap;
  }
  .display {
    font-size: var(--fs-name);
  }
  .health {
    flex: none;
  }
  .health b {
    color: var(--text);
  }
  @container app (max-height: 45rem) {
    section {
      --portrait: 2.625rem;
      gap: var(--s1);
    }
    .display {
      font-size: var(--fs-lead);
    }
  }
</style>

<script lang="ts">
  import type { Match } from '../../core/battle/match.ts';
  import type { Post } from '../../core/battle/powers.ts';
  import HealthBar from '../fight/HealthBar.svelte';
  import ElementBadge from '../ui/ElementBadge.svelte';
  import { formatHealth } from '../ui/format.ts';
  import HeroPortrait from '../ui/hero/HeroPortrait.svelte';
  import { t } from '../ui/text.ts';
  import FighterStat from './FighterStat.svelte';
  import FightingStats from './FightingStats.svelte';

  interface Props {
    match: Match;
    post: Post;
  }

  const { match, post }: Props = $props();

  const { side, slot } = $derived(post);
  const { hero, stats, healthLeft } = $derived(match.fighters[side][slot]);
  const alive = $derived(healthLeft > 0);
  const survival = $derived(slot < match.pairs.length ? 'survived' : 'never-fought');
</script>

<article class={[side, { alive }]}>
  <HeroPortrait {hero} size="min(100cqh - 0.5rem, 5.5rem)" spent={!alive} />
  <div class="facts">
    <div class="line">
      <h3 class="truncate" title={hero.name}>{hero.name}</h3>
      <ElementBadge element={hero.element} size="1em" plain />
      <b class={['status', alive ? 'good' : 'bad']}>
        {t(`battle.status.${alive ? survival : 'fallen'}`)}
      </b>
    </div>
    <div class="line">
      <div class="bar">
        <HealthBar name={hero.name} health={healthLeft} full={stats.health} {side} />
      </div>
      <span class="health soft">
        <b>{formatHealth(healthLeft)}</b> / <FighterStat {match} {post} stat="health" />
      </span>
    </div>
    <div class="line stats"><FightingStats {match} {post} events={match.events} /></div>
  </div>
</article>

<style>
  article {
    container-type: size;
    display: flex;
    align-items: center;
    gap: 0.625rem;
    padding-inline: var(--s1);
    border-radius: var(--r-chip);
    background: #0e080780;
  }
  .alive {
    background: var(--lacquer-hi);
  }
  .facts {
    flex: 1;
    min-width: 0;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    min-height: min(30cqh, 1.75rem);
    white-space: nowrap;
  }
  .b,
  .b .line:not(.stats) {
    flex-direction: row-reverse;
  }
  .b .stats {
    justify-content: flex-end;
  }
  .status {
    margin-inline: auto var(--s1);
  }
  .b .status {
    margin-inline: var(--s1) auto;
  }
  .bar {
    --bar-height: 0.8rem;
    flex: 1;
  }
  .health {
    min-width: 8.5rem;
    padding-inline: var(--s1);
    text-align: right;
  }
  .b .health {
    text-align: left;
  }
  .health b {
    color: var(--text);
  }
</style>

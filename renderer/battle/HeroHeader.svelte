<script lang="ts">
  import type { Match } from '../../core/battle/match.ts';
  import type { Post, PowerEvent } from '../../core/battle/powers.ts';
  import FighterHeader from '../fight/FighterHeader.svelte';
  import ElementBadge from '../ui/ElementBadge.svelte';
  import { t } from '../ui/text.ts';
  import FighterStat from './FighterStat.svelte';
  import FightingStats from './FightingStats.svelte';
  import { elementColor } from './narration.ts';

  interface Props {
    match: Match;
    post: Post;
    health: number;
    /** Those that have happened. */
    events: readonly PowerEvent[];
  }

  const { match, post, health, events }: Props = $props();
  const { hero, stats } = $derived(match.fighters[post.side][post.slot]);
</script>

<FighterHeader
  side={post.side}
  name={hero.name}
  kind={t(`common.element.${hero.element}`)}
  color={elementColor(hero.element)}
  {health}
  full={stats.health}
>
  {#snippet emblem()}
    <span class="emblem" aria-hidden="true">
      <ElementBadge element={hero.element} name="hidden" size="2rem" />
    </span>
  {/snippet}
  {#snippet fullHealth()}<FighterStat {match} {post} stat="health" />{/snippet}
  <FightingStats {match} {post} {events} />
</FighterHeader>

<style>
  .emblem {
    display: flex;
  }
</style>

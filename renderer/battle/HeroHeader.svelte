<script lang="ts">
  import type { Fighter } from '../../core/battle/match.ts';
  import type { Side } from '../../core/shared/sides.ts';
  import FighterHeader from '../fight/FighterHeader.svelte';
  import ElementBadge from '../ui/ElementBadge.svelte';
  import StatExplained from '../ui/hero/StatExplained.svelte';
  import FightingStats from './FightingStats.svelte';
  import { elementColor } from './narration.ts';

  interface Props {
    side: Side;
    fighter: Fighter;
    health: number;
  }

  const { side, fighter, health }: Props = $props();
  const { hero, factors, stats } = $derived(fighter);
</script>

<FighterHeader
  {side}
  name={hero.name}
  kind={hero.element}
  color={elementColor(hero.element)}
  {health}
  full={stats.health}
>
  {#snippet emblem()}
    <span class="emblem" aria-hidden="true">
      <ElementBadge element={hero.element} name="hidden" size="2rem" />
    </span>
  {/snippet}
  {#snippet fullHealth()}<StatExplained {hero} {factors} stat="health" />{/snippet}
  <FightingStats {fighter} />
</FighterHeader>

<style>
  .emblem {
    display: flex;
  }
</style>

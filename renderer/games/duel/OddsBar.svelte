<script lang="ts">
  import { against } from '../../../core/games/duel/analysis/odds.ts';
  import type { Chance } from '../../../core/shared/numbers.ts';
  import { SIDES, type Sides } from '../../../core/shared/sides.ts';
  import { formatChance } from '../../ui/format.ts';
  import { t } from '../../ui/text.ts';
  import type { Look } from './looks.ts';

  interface Props {
    names: Sides<string>;
    looks: Sides<Look>;
    /** Side A's, once it has been worked out. */
    chance: Chance | undefined;
    /** It holds if both sides make no mistake. */
    bestPlay?: boolean;
  }

  const { names, looks, chance, bestPlay = false }: Props = $props();
  const chances = $derived(chance && { a: chance, b: against(chance) });
  const title = $derived(t(bestPlay ? 'duel.odds.best-play' : 'duel.odds.title'));
</script>

<div class="odds notched" role="group" aria-busy={!chance} aria-label={title}>
  {#each SIDES as side (side)}
    <b class="display {side}" style:color={looks[side].color}>
      <span class="sr-only">{names[side]}:</span>
      {chances ? formatChance(chances[side]) : '…'}
    </b>
  {/each}
  <div class="middle" aria-hidden="true">
    <span class="caps truncate">{title}</span>
    <div class="bar" style:background-color={looks.b.color}>
      <div
        style:background-color={looks.a.color}
        style:translate="{((chance?.value ?? 0.5) - 1) * 100}%"
      ></div>
    </div>
  </div>
</div>

<style>
  .odds {
    display: grid;
    grid-template: 'a middle b' / 7.5rem minmax(0, 1fr) 7.5rem;
    align-items: center;
    gap: var(--s3);
    padding: var(--s2) var(--s4);
    text-align: center;
  }

  b {
    grid-area: a;
    font-size: 1.875rem;
  }

  .b {
    grid-area: b;
  }

  .middle {
    display: grid;
    grid-area: middle;
  }

  .bar {
    position: relative;
    height: 0.875rem;
    margin-block: 0.125rem var(--s1);
    overflow: clip;
    box-shadow:
      0 0 0 2px var(--ink),
      0 0 0 3px var(--gold-line);
    transform: skewX(-20deg);
  }

  .bar,
  .bar div {
    background-image: linear-gradient(#ffffff40, transparent 45%, #0e080759);
  }

  .bar div {
    height: 100%;
    box-shadow: 3px 0 0 var(--ink);
    transition: translate var(--t-trail) var(--ease-out);
    will-change: translate;
  }
</style>

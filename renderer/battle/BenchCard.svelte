<script lang="ts">
  import skull from 'game-icon:death-skull';
  import type { Hero } from '../../core/battle/hero.ts';
  import type { FighterStatus } from '../../core/battle/state.ts';
  import ElementBadge from '../ui/ElementBadge.svelte';
  import Figure from '../ui/Figure.svelte';
  import { formatHealth } from '../ui/format.ts';
  import { heroFigure } from '../ui/hero/hero-figures.svelte.ts';
  import { t } from '../ui/text.ts';

  interface Props {
    hero: Hero;
    status: FighterStatus;
    health: number;
    full: number;
  }

  const { hero, status, health, full }: Props = $props();

  const wounded = $derived(status === 'waiting' && health < full);
  const word = $derived(t(`battle.status.${status}`));
  const left = $derived(wounded || status === 'survived' ? formatHealth(health) : undefined);
</script>

<li class="notched {status}" data-element={hero.element}>
  <span class="figure">
    <Figure path={heroFigure(hero)} spent={status === 'fallen'} />
    {#if status === 'fallen'}<span class="skull">
        <Figure path={skull} color="var(--bad)" />
      </span>{/if}
  </span>
  <span class="name display truncate" title={hero.name}>{hero.name}</span>
  <span class="element"><ElementBadge element={hero.element} size="0.9em" plain /></span>
  <b class="status truncate" title={left ? `${word} · ${left}` : word}>
    {word}
    {#if left}<span class="left">· {left}</span>{/if}
  </b>
  {#if wounded}<span class="wound" style:scale="{health / full} 1"></span>{/if}
</li>

<style>
  li {
    display: grid;
    flex: auto;
    grid-template-columns: auto minmax(0, 1fr);
    min-width: 7.25rem;
    align-content: center;
    column-gap: 0.375rem;
    height: 4.6rem;
    padding: 0 0.5rem;
    line-height: 1.28;
  }
  .wound {
    position: absolute;
    inset: auto 0.5rem 0.125rem;
    height: 0.1875rem;
    background: var(--health);
    transform-origin: left;
  }

  .figure {
    position: relative;
    grid-row: span 3;
    align-self: center;
    width: 2.25rem;
    height: 2.25rem;
  }
  .skull {
    position: absolute;
    inset: 45% -8% -10% 45%;
  }
  .name {
    font-size: 0.97rem;
  }
  .element {
    display: flex;
  }
  .status {
    color: var(--text-soft);
    font-weight: 600;
    letter-spacing: -0.02em;
  }
  .fighting {
    border-color: var(--gold-hi);
    background: linear-gradient(var(--lacquer-hi), var(--lacquer));
  }
  .fighting .status {
    color: var(--gold-hi);
  }
  .survived .status {
    color: var(--good);
  }
  .fallen .status {
    color: var(--bad);
  }
  @container app (max-width: 78rem) {
    .left {
      display: none;
    }
    .name {
      font-size: var(--fs-body);
    }
    .figure {
      width: 2rem;
      height: 2rem;
    }
  }
  @container app (max-height: 45rem) {
    li {
      height: 4rem;
      line-height: 1.2;
    }
  }
</style>

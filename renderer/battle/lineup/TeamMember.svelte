<script lang="ts">
  import type { Snippet } from 'svelte';
  import { applyFactors, isHelpful, teammateFactors } from '../../../core/battle/factors.ts';
  import type { Hero, Stat } from '../../../core/battle/hero.ts';
  import { fromUnits } from '../../../core/battle/units.ts';
  import ElementBadge from '../../ui/ElementBadge.svelte';
  import { formatNumber } from '../../ui/format.ts';
  import { GLYPHS } from '../../ui/glyphs.ts';
  import HeroPortrait from '../../ui/hero/HeroPortrait.svelte';
  import { formatMultiplier, formatReason } from '../../ui/hero/stat-text.ts';
  import Icon from '../../ui/Icon.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { t } from '../../ui/text.ts';

  interface Props {
    hero: Hero;
    team: readonly Hero[];
    /** "1st" */
    place: string;
    /** Its buttons. */
    children: Snippet;
  }

  const { hero, team, place, children }: Props = $props();
  /** From here on there is room only for the changed figure. */
  const LONG_STAT = 10_000;
  const factors = $derived(teammateFactors(hero, team));

  /** A stat under the first `count` of the factors. */
  function statUnder(count: number, stat: Stat): string {
    return formatNumber(fromUnits(applyFactors(hero, factors.slice(0, count))[stat]));
  }
</script>

<div class="member">
  <div class="room">
    <div class="head">
      <span class="portrait"><HeroPortrait {hero} size="min(100cqh, 30cqw)" /></span>
      <b class="place display">{place}</b>
      <h3 class="truncate" title={hero.name}>{hero.name}</h3>
      <span class="element"><ElementBadge element={hero.element} size="1.15em" plain /></span>
      <span class="buttons">{@render children()}</span>
    </div>
  </div>
  {#each factors as factor, index (index)}
    {const helpful = $derived(isHelpful(factor))}
    {const effect = $derived(`${t(`common.stat.${factor.stat}`)} ${formatMultiplier(factor)}`)}
    <p class={['effect', helpful ? 'good' : 'bad']}>
      <b class="truncate" title={effect}>
        <Icon path={helpful ? GLYPHS.rise : GLYPHS.fall} size="0.9em" />
        {effect}
      </b>
      <span class="change soft">
        {#if hero[factor.stat] < LONG_STAT}<span class="before">
            {statUnder(index, factor.stat)}
          </span> →{/if}
        <b>{statUnder(index + 1, factor.stat)}</b>
      </span>
      <span
        class="reason soft truncate"
        title={factor.stat === 'speed'
          ? t('battle.team.slower', { reason: formatReason(factor) })
          : formatReason(factor)}
      >
        {#if factor.stat === 'speed'}<Sentence
            key="battle.team.slower"
            params={{ reason: formatReason(factor) }}
          >
            {#snippet slower(text)}<span class="slower">{text}</span>{/snippet}
          </Sentence>{:else}{formatReason(factor)}{/if}
      </span>
    </p>
  {:else}
    <p class="none soft">{t('battle.team.unaffected')}</p>
  {/each}
</div>

<style>
  .member {
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    height: 100%;
    padding: 0.65rem;
  }
  .room {
    container-type: size;
    flex: 1;
    margin-bottom: 0.15rem;
  }
  .head {
    display: grid;
    grid-template:
      'portrait place buttons' 'portrait name name' 'portrait element element' / auto minmax(0, 1fr)
      auto;
    align-content: center;
    align-items: center;
    column-gap: 0.6rem;
    height: 100%;
  }
  .portrait {
    display: flex;
    grid-area: portrait;
  }
  .place {
    grid-area: place;
    color: var(--gold-hi);
    font-size: var(--fs-head);
  }
  h3 {
    grid-area: name;
    line-height: 1.35;
  }
  .element {
    display: flex;
    grid-area: element;
  }
  .buttons {
    display: flex;
    grid-area: buttons;
  }
  .effect,
  .none {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: var(--s1);
    padding: 0.2rem 0.375rem;
    border: 1px solid color-mix(in srgb, currentColor 28%, var(--ink));
    border-radius: var(--r-chip);
    line-height: 1.25;
  }
  .good {
    background: #13281a;
  }
  .bad {
    background: #3a1613;
  }
  .none {
    align-items: center;
    height: 2.7rem;
  }
  .change {
    white-space: nowrap;
  }
  .change b {
    color: var(--text);
  }
  .reason {
    grid-column: 1 / -1;
  }
  @container (max-width: 15rem) {
    .before,
    .slower {
      display: none;
    }
    h3 {
      font-size: 1.125rem;
    }
  }
  /* Under two effects there is room for two short lines. */
  @container (max-height: 4rem) {
    .head {
      grid-template:
        'portrait place element buttons' 1.2rem 'portrait name name name' / auto auto minmax(0, 1fr)
        auto;
      column-gap: 0.35rem;
    }
    .place,
    h3 {
      font-size: 1.05rem;
      line-height: 1.2;
    }
  }
</style>

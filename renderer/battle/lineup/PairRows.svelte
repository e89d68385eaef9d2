<script lang="ts">
  import { paceOf, pairEnd } from '../../../core/battle/race.ts';
  import { SLOTS, type Slot } from '../../../core/battle/hero.ts';
  import type { Match } from '../../../core/battle/match.ts';
  import { otherSide, type Side } from '../../../core/shared/sides.ts';
  import Icon from '../../ui/Icon.svelte';
  import { formatNumber } from '../../ui/format.ts';
  import { t } from '../../ui/text.ts';
  import FighterStat from '../FighterStat.svelte';
  import HeroPlate from './HeroPlate.svelte';
  import { formatPace, PAIR_MARKS, placeName } from './marks.ts';

  /** A match pair by pair: what each hero needs to fell the other, and who gets there first. */
  interface Props {
    match: Match;
    /** Lets each hero be changed. */
    onchange?: (side: Side, slot: Slot) => void;
  }

  const { match, onchange }: Props = $props();
</script>

{#snippet fighter(side: Side, slot: Slot)}
  {const own = $derived(match.fighters[side][slot])}
  {const pace = $derived(formatPace(paceOf(own, match.fighters[otherSide(side)][slot])))}

  <HeroPlate
    hero={own.hero}
    fallen={own.healthLeft === 0}
    change={onchange && {
      label: t(`battle.change.${side}`, { place: slot + 1, hero: own.hero.name }),
      run: () => onchange(side, slot),
    }}
  >
    {#snippet value(stat)}<FighterStat {match} post={{ side, slot }} {stat} />{/snippet}
    <p class="soft truncate" title={t('battle.pace.meaning', { pace })}>{pace}</p>
  </HeroPlate>
{/snippet}

<ol aria-label={t('battle.pairs-in', { element: t(`common.element.${match.setup.environment}`) })}>
  {#each SLOTS as slot (slot)}
    {const mark = $derived(PAIR_MARKS[pairEnd(match, slot)])}
    {const pair = $derived(match.pairs[slot])}
    <li class="notched" data-tone={mark.tone}>
      {@render fighter('a', slot)}
      <p class="end">
        <span class="caps">
          {placeName(slot)} <span class={mark.tone}><Icon path={mark.sign} size="1em" /></span>
        </span>
        <b class="display {mark.tone}">{t(mark.label)}</b>
        <span class="soft">
          {pair
            ? t('battle.at-tick', { tick: formatNumber(pair.closed) })
            : t('battle.never-opens')}
        </span>
      </p>
      {@render fighter('b', slot)}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    flex: 1;
    grid-auto-rows: 1fr;
    gap: var(--s2);
  }
  li {
    --notch: 0.5625rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(6.75rem, max-content) minmax(0, 1fr);
    align-items: center;
    padding: 0.375rem 0.625rem;
  }
  [data-tone='good'] {
    background: linear-gradient(90deg, #13281a, transparent 55%), var(--lacquer-fill);
  }
  [data-tone='bad'] {
    background: linear-gradient(270deg, #3a1613, transparent 55%), var(--lacquer-fill);
  }
  .end {
    display: grid;
    justify-items: center;
    padding-right: var(--s2);
    white-space: nowrap;
  }
  b {
    font-size: 1.125rem;
  }
</style>

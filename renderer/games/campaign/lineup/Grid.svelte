<script lang="ts">
  import { SLOTS, type Slot } from '../../../../core/battle/hero.ts';
  import type { HeroId } from '../../../../core/games/campaign/content/heroes.ts';
  import { gridOf, type LineupForecast } from '../../../../core/games/campaign/forecast.ts';
  import { enemySheets, sheetOf } from '../../../../core/games/campaign/sheets.ts';
  import {
    memberOf,
    type BattlePhase,
    type CampaignState,
  } from '../../../../core/games/campaign/state.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import { placeName } from '../../../battle/lineup/marks.ts';
  import ElementBadge from '../../../ui/ElementBadge.svelte';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Kbd from '../../../ui/Kbd.svelte';
  import { t } from '../../../ui/text.ts';
  import Conditions from '../parts/Conditions.svelte';
  import SheetPlate from '../parts/SheetPlate.svelte';
  import Traits from '../parts/Traits.svelte';
  import { nameOf } from '../terms.ts';
  import { outcomeOf } from './outcomes.ts';

  /** Each hero of the warband against each enemy. Pressing a cell sends that hero against that enemy. */
  interface Props {
    state: CampaignState;
    phase: BattlePhase;
    placed: readonly (HeroId | undefined)[];
    forecast: LineupForecast | undefined;
    onplace: (hero: HeroId, slot: Slot) => void;
  }

  const { state, phase, placed, forecast, onplace }: Props = $props();
  const { tables } = $derived(state);
  const { encounter } = $derived(phase);
  const enemies = $derived(enemySheets(state, encounter, phase.tries));
  const grid = $derived(gridOf(state));
</script>

<div class="grid notched" role="table" aria-label={t('campaign.grid')} style:--rows={grid.length}>
  <div role="row">
    <div role="columnheader" class="corner">
      <Conditions {state} {encounter} />
      <span class="soft">{t('campaign.grid.text')}</span>
    </div>
    {#each enemies as sheet, slot (sheet.id)}
      {const name = $derived(nameOf(tables, sheet.id))}
      <div role="columnheader" class="enemy" data-element={sheet.hero.element}>
        <span class="face">
          <b class="place">{encounter.orderHidden && slot > 0 ? '?' : placeName(slot)}</b>
          <HeroPortrait hero={sheet.hero} size="var(--face)" />
          <span class="traits"><Traits {tables} {sheet} /></span>
        </span>
        <span class="name">
          <ElementBadge element={sheet.hero.element} name="hidden" size="1em" plain />
          <b class="display two-lines" title={name}>{name}</b>
        </span>
      </div>
    {/each}
  </div>
  {#each grid as { hero, cells }, index (hero)}
    <div role="row" class="hero">
      <div role="rowheader">
        <SheetPlate
          {tables}
          sheet={sheetOf(state, memberOf(state, hero))}
          after={forecast?.after[index]?.health}
        >
          {#snippet corner()}<span class="key" aria-hidden="true">
              <Kbd key={`${index + 1}`} />
            </span>{/snippet}
        </SheetPlate>
      </div>
      {#each SLOTS as slot (slot)}
        {const { word, detail, sign, tone } = $derived(outcomeOf(cells[slot]))}
        <div role="cell">
          <button
            type="button"
            data-tone={tone}
            data-passes-enter={placed[slot] === hero || undefined}
            aria-pressed={placed[slot] === hero}
            aria-label={t('campaign.grid.cell', {
              hero: nameOf(tables, hero),
              enemy: nameOf(tables, itemAt(enemies, slot).id),
              word,
              detail,
            })}
            onclick={() => onplace(hero, slot)}
          >
            <b class={['display', tone]}><Icon path={sign} size="0.8em" /> {word}</b>
            <span class="tabular">{detail}</span>
          </button>
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .grid {
    --face: 5rem;
    display: grid;
    grid-template:
      auto repeat(var(--rows), minmax(0, 9rem)) / minmax(17rem, 1.9fr)
      repeat(3, minmax(0, 1fr));
    align-content: center;
    gap: var(--s1) var(--s2);
    min-height: 0;
    padding: var(--s2) var(--s3);
  }

  [role='row'] {
    display: grid;
    grid-column: 1 / -1;
    grid-template: minmax(0, 1fr) / subgrid;
  }

  .hero {
    padding-top: var(--s1);
    border-top: var(--faint-line);
  }

  .corner,
  [role='rowheader'] {
    display: grid;
    align-content: center;
    gap: var(--s1);
    padding-right: var(--s1);
    line-height: 1.25;
  }

  .enemy {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: var(--s1);
  }

  .face {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: var(--s1);
  }

  .place {
    color: var(--gold);
    text-align: right;
  }

  .traits {
    align-self: end;
  }

  .name {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--s1);
    font-size: var(--fs-lead);
  }

  .name b {
    line-height: 1.1;
    padding-block: 0.1em;
  }

  .key {
    display: grid;
    border-radius: var(--r-chip);
    background: var(--ink);
  }

  [role='cell'] {
    display: grid;
  }

  button {
    display: grid;
    align-content: center;
    gap: 0.125rem;
    margin: 0.125rem;
    border: var(--faint-line);
    border-radius: var(--r-card);
    background: #2a201a;
    line-height: 1.15;
    transition: scale var(--t-hover) var(--ease-pop);
  }

  button b {
    font-size: var(--fs-name);
  }

  [data-tone='good'] {
    background: linear-gradient(#1c3d27, #11261a);
  }

  [data-tone='bad'] {
    background: linear-gradient(#481813, #2c0f0c);
  }

  button:hover {
    border-color: var(--gold);
    scale: 1.03;
  }

  [aria-pressed='true'] {
    box-shadow: var(--shadow-chosen);
  }

  @container app (max-height: 45rem) {
    .grid {
      --face: 3rem;
    }

    button b {
      font-size: 1.125rem;
    }
  }
</style>

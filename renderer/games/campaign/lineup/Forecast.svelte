<script lang="ts">
  import { SLOTS } from '../../../../core/battle/hero.ts';
  import type { HeroId } from '../../../../core/games/campaign/content/heroes.ts';
  import type { LineupForecast } from '../../../../core/games/campaign/forecast.ts';
  import type { Tables } from '../../../../core/games/campaign/tables.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import { placeName } from '../../../battle/lineup/marks.ts';
  import ElementBadge from '../../../ui/ElementBadge.svelte';
  import { formatShare } from '../../../ui/format.ts';
  import Icon from '../../../ui/Icon.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import { t } from '../../../ui/text.ts';
  import { nameOf } from '../terms.ts';
  import { RESULT_MARKS } from './outcomes.ts';
  import PairCard from './PairCard.svelte';

  interface Props {
    tables: Tables;
    placed: readonly (HeroId | undefined)[];
    /** Undefined until three are placed. */
    forecast: LineupForecast | undefined;
  }

  const RESULTS = ['win', 'draw', 'loss'] as const;

  const { tables, placed, forecast }: Props = $props();
  /** Which of the equally likely cases is laid out. */
  let shown = $state(0);
  const certain = $derived(RESULTS.find((result) => forecast?.[result] === 1));
</script>

<Panel aria-label={t('campaign.forecast')} padding="var(--s2) var(--s3)">
  <div class="verdict" role="status">
    {#if !forecast}
      <b class="display gold">{t('campaign.forecast')}</b>
      <span class="soft">{t('campaign.forecast.waiting')}</span>
    {:else if certain}
      <b class={['display', RESULT_MARKS[certain].tone]}>{t(`campaign.forecast.${certain}`)}</b>
      {#if forecast.risk > 0}<span class="bad">{t('campaign.forecast.costs')}</span>{/if}
    {:else}
      <b class="display gold">
        {t('campaign.forecast.chance', { chance: formatShare(forecast.win) })}
      </b>
      <span class="soft">
        {t('campaign.forecast.rest', {
          draw: formatShare(forecast.draw),
          loss: formatShare(forecast.loss),
        })}
      </span>
    {/if}
  </div>
  {#if forecast && forecast.cases.length > 1}
    <div class="cases" role="group" aria-label={t('campaign.forecast.cases')}>
      {#each forecast.cases as { battle }, index (index)}
        {const { environment } = $derived(battle.match.setup)}
        {const label = $derived(
          t('campaign.forecast.case', {
            element: t(`common.element.${environment}`),
            enemy: nameOf(tables, battle.enemies[1]),
            result: t(`campaign.forecast.${battle.result}`),
          }),
        )}
        <button
          type="button"
          aria-label={label}
          title={label}
          aria-pressed={index === shown}
          data-harmless
          onclick={() => (shown = index)}
        >
          <ElementBadge element={environment} name="hidden" size="0.8125rem" plain />
          <span class={RESULT_MARKS[battle.result].tone}>
            <Icon path={RESULT_MARKS[battle.result].sign} size="0.75rem" />
          </span>
        </button>
      {/each}
    </div>
  {/if}
  <ol>
    {#each SLOTS as slot (slot)}
      {const hero = $derived(placed[slot])}
      <li>
        {#if forecast}
          <PairCard
            match={itemAt(forecast.cases, shown).battle.match}
            {slot}
            pair={itemAt(forecast.pairs[slot].cases, shown)}
          />
        {:else}
          <p class={['vacant', { next: slot === placed.indexOf(undefined) }]}>
            <b class="display gold">{placeName(slot)}</b>
            <span class={hero ? 'display named' : 'soft'}>
              {hero ? nameOf(tables, hero) : t('campaign.forecast.vacant')}
            </span>
          </p>
        {/if}
      </li>
    {/each}
  </ol>
</Panel>

<style>
  .verdict {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 var(--s2);
  }

  .verdict b {
    font-size: var(--fs-head);
  }

  .cases {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.125rem;
  }

  .cases button {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 1.5rem;
    border: var(--faint-line);
    border-radius: var(--r-chip);
    background: var(--ink);
  }

  .cases [aria-pressed='true'] {
    border-color: var(--gold-hi);
    background: var(--lacquer-hi);
  }

  ol {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(0, 1fr);
    min-height: 0;
  }

  li {
    display: grid;
    align-items: center;
    border-top: var(--faint-line);
  }

  .vacant {
    display: flex;
    align-items: center;
    gap: var(--s3);
    height: 72%;
    padding: 0 var(--s4);
    border: 1px dashed var(--gold-line);
    border-radius: var(--r-card);
  }

  .next {
    border-color: var(--gold-hi);
  }

  .vacant b,
  .named {
    font-size: var(--fs-name);
  }
</style>

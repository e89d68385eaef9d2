<script lang="ts">
  import { winningsParts } from '../../../../core/games/campaign/fight.ts';
  import { enemySheets } from '../../../../core/games/campaign/sheets.ts';
  import { totalOf } from '../../../../core/games/campaign/sources.ts';
  import type { CampaignState, Stop } from '../../../../core/games/campaign/state.ts';
  import ElementBadge from '../../../ui/ElementBadge.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import { t } from '../../../ui/text.ts';
  import { STOP_ICONS } from '../art.ts';
  import { lookOf, STOP_COLORS } from '../looks.ts';
  import Conditions from '../parts/Conditions.svelte';
  import Parts from '../parts/Parts.svelte';
  import SheetStats from '../parts/SheetStats.svelte';
  import Token from '../parts/Token.svelte';
  import Traits from '../parts/Traits.svelte';
  import { nameOf } from '../terms.ts';

  /** What waits at a stop. */
  interface Props {
    state: CampaignState;
    stop: Stop;
  }

  const { state, stop }: Props = $props();
  const { tables } = $derived(state);
  const { kind, encounter } = $derived(stop);
</script>

<Panel
  heading={t(`campaign-terms.stop.${kind}.name`)}
  padding="var(--s3)"
  class="stop-detail"
  aria-live="polite"
>
  {#if encounter}
    {const winnings = $derived(winningsParts(state, encounter.kind))}
    <div class="body">
      <Conditions {state} {encounter} />
      <ol aria-label={t('campaign.enemies')}>
        {#each enemySheets(state, encounter) as sheet (sheet.id)}
          <li>
            <HeroPortrait hero={sheet.hero} size="2.75rem" />
            <span class="who">
              <ElementBadge element={sheet.hero.element} name="hidden" size="1em" plain />
              <b class="display truncate" title={nameOf(tables, sheet.id)}>
                {nameOf(tables, sheet.id)}
              </b>
              <Traits {tables} {sheet} />
            </span>
            <SheetStats {tables} {sheet} />
            <span class="spelled soft" aria-hidden="true"><Traits {tables} {sheet} spelled /></span>
          </li>
        {/each}
      </ol>
      <p class="prize">
        <Parts {tables} parts={winnings}>
          {t('campaign.map.winnings', { coins: totalOf(winnings) })}
        </Parts>
        {#if encounter.prize}<Token
            look={lookOf(tables, `relic:${encounter.prize}`)}
            size="1.5rem"
            named
          />{/if}
      </p>
      <p class="soft">{t(`campaign-terms.stop.${kind}.text`)}</p>
    </div>
  {:else}
    <div class="place">
      <span class="rays">
        <Figure path={STOP_ICONS[kind]} color={STOP_COLORS[kind]} size="6rem" />
      </span>
      <p>{t(`campaign-terms.stop.${kind}.text`)}</p>
    </div>
  {/if}
</Panel>

<style>
  .body,
  ol {
    display: grid;
    align-content: start;
    gap: var(--s2);
  }

  .body {
    min-height: 0;
    overflow-y: auto;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: var(--s2);
  }

  li > :global(:first-child) {
    grid-row: span 2;
  }

  .spelled {
    grid-column: span 2;
    padding-block: var(--s1);
    border-bottom: var(--faint-line);
  }

  .who,
  .prize {
    display: flex;
    align-items: center;
    gap: var(--s1);
  }

  .prize {
    flex-wrap: wrap;
    justify-content: space-between;
  }

  b {
    flex: 1;
    font-size: var(--fs-lead);
    line-height: 1.3;
  }

  .place {
    display: grid;
    flex: 1;
    grid-template-rows: minmax(7rem, 1fr) auto;
    gap: var(--s3);
    font-size: var(--fs-lead);
    text-align: center;
  }

  .rays {
    display: grid;
    place-items: center;
    border-radius: var(--r-card);
  }

  @container app (max-height: 45rem) {
    .spelled {
      display: none;
    }
  }
</style>

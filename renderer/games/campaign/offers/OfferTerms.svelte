<script lang="ts">
  import { isCost, newMember } from '../../../../core/games/campaign/changes.ts';
  import { hasPrice } from '../../../../core/games/campaign/content/relics.ts';
  import { sheetOf } from '../../../../core/games/campaign/sheets.ts';
  import type { CampaignState, Change, Offer } from '../../../../core/games/campaign/state.ts';
  import ElementBadge from '../../../ui/ElementBadge.svelte';
  import { GLYPHS } from '../../../ui/glyphs.ts';
  import HeroStats from '../../../ui/hero/HeroStats.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { t } from '../../../ui/text.ts';
  import Traits from '../parts/Traits.svelte';
  import { describeChange, relicTerm, traitTerm } from '../terms.ts';

  /** All that taking an offer does. A bargain has its price apart from its gains. */
  interface Props {
    state: CampaignState;
    offer: Offer;
  }

  const { state, offer }: Props = $props();
  const { tables } = $derived(state);
</script>

{#snippet detail(change: Change)}
  {#if change.kind === 'relic' || change.kind === 'lose-relic'}
    <span>{relicTerm(tables, change.relic).text}</span>
    {#if change.kind === 'relic' && hasPrice(state, change.relic)}
      <b class="bad">
        <Icon path={GLYPHS.fall} size="0.9em" />
        {t('campaign-scenes.relic.priced')}
      </b>
    {/if}
  {:else if change.kind === 'learn'}
    <span>{traitTerm(tables, change.trait, 1).text}</span>
  {:else if change.kind === 'recruit'}
    {const sheet = $derived(sheetOf(state, newMember(tables, change.hero, change.rank)))}
    {#if offer.kind === 'bargain'}<ElementBadge element={sheet.hero.element} />{/if}
    <span class="stats"><HeroStats stats={sheet.stats} /></span>
    <span class="trait"><Traits {tables} {sheet} spelled /></span>
  {:else if change.kind === 'rank' && change.amount > 0}
    <span class="soft">{t('campaign-scenes.rank.text', { percent: tables.rankBonus })}</span>
  {/if}
{/snippet}

{#if offer.kind === 'bargain'}
  <span class="bargain">
    {#each ['cost', 'gain'] as const as side (side)}
      <span class="side {side}">
        <b class={['caps', side === 'cost' ? 'bad' : 'good']}>
          <Icon path={side === 'cost' ? GLYPHS.fall : GLYPHS.rise} size="0.9em" />
          {t(`campaign-scenes.bargain.${side}`)}
        </b>
        {#each offer.changes.filter((one) => isCost(one) === (side === 'cost')) as change (change)}
          <b class="term display">{describeChange(tables, change)}</b>
          {@render detail(change)}
        {/each}
      </span>
    {/each}
  </span>
{:else}
  <span class="plain">
    {#each offer.changes as change (change)}
      {#if change.kind !== 'relic' && change.kind !== 'recruit'}
        <b class="good">{describeChange(tables, change)}</b>
      {/if}
      {@render detail(change)}
    {/each}
  </span>
{/if}

<style>
  .plain,
  .side,
  .bargain {
    display: grid;
    align-content: start;
    gap: var(--s1);
    font-weight: 450;
    line-height: 1.3;
  }

  .plain {
    padding: var(--s2) var(--s2) var(--s4);
    font-size: clamp(var(--fs-body), 6.6cqw, var(--fs-lead));
    text-align: center;
  }

  .plain:not(:has(.stats)) {
    align-content: center;
  }

  .plain .stats {
    margin: -0.5rem -0.5rem 0;
    border-bottom: var(--faint-line);
  }

  .trait {
    font-size: var(--fs-body);
  }

  .plain .trait :global(b) {
    display: block;
  }

  .bargain {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-content: stretch;
    gap: var(--s3);
    padding: var(--s3);
    text-align: left;
  }

  .side {
    padding: var(--s3);
    border: 1px solid #9be0a055;
    border-radius: var(--r-chip);
    background: #12261a;
  }

  .cost {
    border-color: #ffa08c55;
    background: #38130f;
  }

  .term {
    margin-top: var(--s1);
    font-size: var(--fs-name);
  }
</style>

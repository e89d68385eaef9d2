<script lang="ts">
  import heart from 'game-icon:crowned-heart';
  import coins from 'game-icon:two-coins';
  import { onMount } from 'svelte';
  import type { Part } from '../../../../core/games/campaign/sources.ts';
  import type {
    Battle,
    CampaignState,
    CampaignStep,
    Shift,
  } from '../../../../core/games/campaign/state.ts';
  import { totalOf } from '../../../../core/games/campaign/sources.ts';
  import { formatSigned } from '../../../ui/format.ts';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import KeyedButton from '../../../ui/KeyedButton.svelte';
  import MainButton from '../../../ui/MainButton.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import { t } from '../../../ui/text.ts';
  import { lookOf } from '../looks.ts';
  import Parts from '../parts/Parts.svelte';
  import Token from '../parts/Token.svelte';
  import Wounds from '../parts/Wounds.svelte';
  import { nameOf, sourceTerm } from '../terms.ts';
  import ResultBanner from './ResultBanner.svelte';

  /** What a battle did to the run. */
  interface Props {
    before: CampaignState;
    step: CampaignStep;
    battle: Battle;
    onshown: () => void;
    onagain: () => void;
    ondone: () => void;
  }

  const { before, step, battle, onshown, onagain, ondone }: Props = $props();
  const { tables } = $derived(before);
  const { result, encounter } = $derived(battle);

  const partOf = ({ from, to, source }: Shift): Part => ({ amount: to - from, source });
  const shiftsOf = (kind: 'coins' | 'lives'): Part[] =>
    step.events.flatMap((event) => (event.kind === kind ? partOf(event) : []));
  const [won, lost] = $derived([shiftsOf('coins'), shiftsOf('lives')]);
  const relics = $derived(
    step.events.flatMap((event) => (event.kind === 'relic' ? event.relic : [])),
  );

  onMount(() => onshown());
</script>

<div class="aftermath">
  <ResultBanner {battle} />
  <Panel padding="var(--s4)">
    {#if encounter.boss}
      <p class="words">
        <HeroPortrait hero={tables.heroes[encounter.boss]} size="3rem" spent={result === 'win'} />
        <q class="display">
          {t(`campaign-lore.boss.${encounter.boss}.${result === 'win' ? 'defeat' : 'victory'}`)}
        </q>
      </p>
    {/if}
    <ul class="heroes" aria-label={t('campaign.warband')}>
      {#each before.warband as { id, element, health } (id)}
        {const parts = $derived(
          step.events.flatMap((event) =>
            event.kind === 'health' && event.hero === id ? partOf(event) : [],
          ),
        )}
        {const after = $derived(health + totalOf(parts))}
        <li>
          <HeroPortrait hero={{ ...tables.heroes[id], element }} size="4rem" />
          <b class="display truncate">{nameOf(tables, id)}</b>
          <Wounds {health} after={{ least: after, most: after }} />
          {#each parts as { amount, source }, index (index)}
            <span class="part soft">
              <b class={['tabular', amount < 0 ? 'bad' : 'good']}>{formatSigned(amount)}</b>
              {sourceTerm(tables, source).name}
            </span>
          {/each}
        </li>
      {/each}
    </ul>
    {#if won.length + lost.length + relics.length > 0}
      <p class="gains display">
        {#if won.length > 0}
          <span>
            <Icon path={coins} color="var(--gold)" /><Parts {tables} parts={won}>
              {t('campaign.result.coins', { coins: totalOf(won) })}
            </Parts>
          </span>
        {/if}
        {#if lost.length > 0}
          <span class="bad">
            <Icon path={heart} color="var(--health)" />{t('campaign.result.life', {
              lives: step.state.lives,
            })}
          </span>
        {/if}
        {#each relics as relic (relic)}<Token
            look={lookOf(tables, `relic:${relic}`)}
            size="2.25rem"
            named
          />{/each}
      </p>
    {/if}
  </Panel>
  <div class="buttons">
    <KeyedButton key="w" label={t('battle.watch-again')} onclick={onagain} />
    <MainButton label={t('common.continue')} size="medium" autofocus onclick={ondone} />
  </div>
</div>

<style>
  .aftermath {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--s3);
    padding: var(--s3);
  }

  .heroes {
    display: flex;
    justify-content: center;
    gap: var(--s4);
    min-width: 38rem;
  }

  li {
    display: grid;
    align-content: start;
    gap: 0.125rem;
    width: 10.5rem;
    line-height: 1.25;
  }

  li > :global(:first-child) {
    justify-self: center;
  }

  li > b {
    font-size: var(--fs-name);
    line-height: 1.3;
    text-align: center;
  }

  .part {
    display: grid;
    grid-template-columns: 2.5rem minmax(0, 1fr);
  }

  .words,
  .gains,
  .gains > span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--s2);
    font-size: var(--fs-name);
  }

  .gains {
    gap: var(--s6);
    padding-top: var(--s2);
    border-top: var(--faint-line);
  }

  .buttons {
    display: grid;
    grid-template-columns: auto 18rem;
    gap: var(--s3);
  }
</style>

<script lang="ts">
  import book from 'game-icon:open-book';
  import spyglass from 'game-icon:spyglass';
  import { onMount } from 'svelte';
  import { outcomeOf } from '../../../../core/games/campaign/actions.ts';
  import { progressOf } from '../../../../core/games/campaign/progress.ts';
  import {
    CAMPAIGN,
    type CampaignShape,
    type ListedCampaign,
  } from '../../../../core/games/campaign/run.ts';
  import { sheetOf } from '../../../../core/games/campaign/sheets.ts';
  import { regretsOf, type Fought } from '../../../../core/games/campaign/story.ts';
  import { playerOf } from '../../../../core/players/identity.ts';
  import { bestsOf, DAILY_CATEGORY, runsBy } from '../../../../core/runs/bests.ts';
  import Earned from '../../../achievements/Earned.svelte';
  import Banner from '../../../fight/Banner.svelte';
  import PlayerBadge from '../../../players/PlayerBadge.svelte';
  import type { LiveRun } from '../../../runs/live-run.svelte.ts';
  import { runOffers } from '../../../sharing/offers.ts';
  import ShareButton from '../../../sharing/ShareButton.svelte';
  import { everyonesRuns } from '../../../runs/everyones-runs.ts';
  import { goHome } from '../../../shell/navigation.svelte.ts';
  import { session } from '../../../shell/session.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import { scrollable } from '../../../ui/focus.ts';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import MainButton from '../../../ui/MainButton.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import Plaque from '../../../ui/Plaque.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import { t } from '../../../ui/text.ts';
  import Ranks from '../parts/Ranks.svelte';
  import Regrets from '../story/Regrets.svelte';
  import Replay from '../story/Replay.svelte';
  import Score from '../story/Score.svelte';
  import Standing from '../story/Standing.svelte';
  import Tale from '../story/Tale.svelte';
  import { verdictOf } from '../story/telling.ts';
  import Opened from './Opened.svelte';

  interface Props {
    live: LiveRun<CampaignShape>;
    onnew: () => void;
  }

  const { live, onnew }: Props = $props();
  const { listed, state: last } = $derived(live);
  const outcome = $derived(outcomeOf(last) ?? 'abandoned');
  const won = $derived(outcome === 'won');
  const regrets = $derived(regretsOf(live));
  /** The player's other runs. */
  let earlier = $state.raw<readonly ListedCampaign[]>();
  let tab = $state<'tale' | 'regrets'>('tale');
  let watched = $state.raw<Fought>();

  const best = $derived.by(() => {
    const category = listed.run.origin === 'daily' ? DAILY_CATEGORY : String(last.level);
    return (
      earlier && bestsOf(CAMPAIGN, [...earlier, listed]).find((one) => one.category === category)
    );
  });

  onMount(async () => {
    const all = await everyonesRuns(CAMPAIGN);
    const { profiles } = session.state;
    const own = runsBy(profiles, playerOf(profiles, listed.run).id, all);
    earlier = own.filter(({ key }) => key !== listed.key);
  });
</script>

{#if watched}
  <Replay battles={[watched]} player={session.player} onclose={() => (watched = undefined)} />
{:else}
  <Screen
    bare
    title={t('campaign-story.ending')}
    scene={won ? 'road' : 'battlefield'}
    onback={goHome}
  >
    <div class="ending">
      <Banner
        outcome={won ? 'victory' : 'defeat'}
        title={t(`campaign-story.ending.${outcome}`)}
        detail={verdictOf(outcome, listed.summary)}
      />
      <div class="columns">
        <Panel padding="var(--s3) var(--s4)">
          <div class="sheet" {...scrollable} aria-label={t('campaign-story.score')}>
            <ul aria-label={t('campaign.warband')}>
              {#each last.warband as member (member.id)}
                {const { hero } = $derived(sheetOf(last, member))}
                <li title={hero.name}>
                  <HeroPortrait {hero} size="3.5rem" spent={!won} />
                  <span class="sr-only">{hero.name}</span>
                  <Ranks rank={member.rank} />
                </li>
              {/each}
            </ul>
            <Score journey={live} />
          </div>
          {#if best?.listed === listed && best.points > 0}
            <Plaque variant="cinnabar">{t('campaign-story.best.new')}</Plaque>
          {:else if best && best.points > 0}
            <p class="soft">{t('campaign-story.best.stands', { points: best.points })}</p>
          {/if}
        </Panel>
        <Panel padding="var(--s3) var(--s4)">
          <Tabs
            label={t('campaign-story.ending')}
            tabs={[
              { value: 'tale', label: t('campaign-story.tale'), icon: book },
              {
                value: 'regrets',
                label: t('campaign-story.regrets.tab', { count: regrets.length }),
                icon: spyglass,
              },
            ]}
            bind:value={tab}
            scrolls
          >
            {#snippet children(shown)}
              <div class="page">
                {#if shown === 'tale'}
                  <Tale journey={live} onwatch={(fought) => (watched = fought)} />
                {:else}
                  <Regrets
                    {regrets}
                    onwatch={(regret, better) =>
                      (watched = better ? { ...regret, battle: regret.better } : regret)}
                  />
                {/if}
              </div>
            {/snippet}
          </Tabs>
          <Earned occasion={listed.key} named={4} />
        </Panel>
      </div>
      {#if earlier}
        <Opened before={progressOf(earlier)} after={progressOf([...earlier, listed])} />
      {/if}
      <div class="foot notched">
        <PlayerBadge name={session.playerOf(listed.run).name} size="2rem" bare />
        <Standing {listed} />
        <ShareButton round offers={() => runOffers(CAMPAIGN, listed.run)} />
        <Button hint="Escape" onclick={goHome}>{t('common.home')}</Button>
        <MainButton label={t('campaign.gate.go')} size="medium" autofocus onclick={onnew} />
      </div>
    </div>
  </Screen>
{/if}

<style>
  .ending {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--s2);
    width: min(100%, 72rem);
    min-height: 0;
    margin-inline: auto;
    padding: var(--s3) var(--s4);
  }

  .columns {
    display: grid;
    flex: 0 1 26.5rem;
    grid-template: minmax(0, 1fr) / 22rem minmax(0, 1fr);
    gap: var(--s2);
    min-height: 0;
    margin-top: var(--s2);
  }

  .sheet {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-rows: auto 1fr;
    gap: var(--s1);
    overflow-y: auto;
  }

  ul {
    display: flex;
    justify-content: center;
    gap: var(--s1);
  }

  li {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.125rem;
  }

  p {
    text-align: right;
  }

  .page {
    padding: var(--s1);
  }

  .foot {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto 16rem;
    align-items: center;
    gap: var(--s3);
    padding: var(--s2) var(--s3) var(--s2) var(--s4);
  }
</style>

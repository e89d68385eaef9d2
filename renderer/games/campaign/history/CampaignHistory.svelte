<script lang="ts">
  import banner from 'game-icon:flying-flag';
  import laurelCrown from 'game-icon:laurel-crown';
  import { BOSS_OF } from '../../../../core/games/campaign/content/heroes.ts';
  import { CAMPAIGN, type ListedCampaign } from '../../../../core/games/campaign/run.ts';
  import { foughtIn, regretsOf, type Fought } from '../../../../core/games/campaign/story.ts';
  import { replay as replayRun } from '../../../../core/runs/run.ts';
  import RunHistory from '../../../runs/RunHistory.svelte';
  import RunLine from '../../../runs/RunLine.svelte';
  import { session } from '../../../shell/session.svelte.ts';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import { t } from '../../../ui/text.ts';
  import { BOSS_FIGURES } from '../art.ts';
  import Replay from '../story/Replay.svelte';
  import Bests from './Bests.svelte';
  import RunDetail from './RunDetail.svelte';

  const playerName = ({ run }: ListedCampaign): string => session.playerOf(run).name;

  function battlesOf({ run }: ListedCampaign, step: number | undefined): Fought[] {
    const journey = replayRun(CAMPAIGN, run);
    if (step === undefined) return foughtIn(journey);
    if (step > 0) return foughtIn(journey).filter((one) => one.step === step);
    return regretsOf(journey)
      .filter((one) => one.step === -step)
      .map((regret) => ({ ...regret, battle: regret.better }));
  }
</script>

<RunHistory
  game={CAMPAIGN}
  label={t('campaign-story.history.runs')}
  tally={(count) => t('campaign-story.history.count', { count })}
>
  {#snippet bests(runs, select)}<Bests {runs} onshow={select} />{/snippet}
  {#snippet row(listed)}
    {const { run, outcome, summary } = $derived(listed)}
    {const won = $derived(outcome === 'won')}
    {const title = $derived(
      t('campaign-story.history.row', { outcome: outcome ?? 'abandoned', level: summary.level }),
    )}
    <RunLine
      {run}
      verdict={title}
      {won}
      figure={won ? laurelCrown : BOSS_FIGURES[BOSS_OF[summary.house]]}
    >
      {#if run.origin !== 'fresh'}
        <span class="soft">{t(`campaign-story.origin.${run.origin}`)}</span>
      {/if}
      <b class="display gold">{t('campaign-story.points', { points: summary.score })}</b>
    </RunLine>
  {/snippet}
  {#snippet detail(listed, open)}<RunDetail {listed} onreplay={open} />{/snippet}
  {#snippet replay(listed, close, step)}
    {const battles = $derived(battlesOf(listed, step))}
    {#if battles.length > 0}
      <Replay {battles} player={playerName(listed)} onclose={close} />
    {:else}
      <Screen title={t('campaign.name')} onback={close}>
        <EmptyState
          figure={banner}
          title={t('campaign-story.history.peace')}
          text={t('campaign-story.history.peace.text')}
        />
      </Screen>
    {/if}
  {/snippet}
  {#snippet empty()}
    <EmptyState
      figure={banner}
      title={t('campaign-story.history.empty')}
      text={t('campaign-story.history.empty.text')}
    />
  {/snippet}
</RunHistory>

<style>
  b {
    font-size: 1.125rem;
  }
</style>

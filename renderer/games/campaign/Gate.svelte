<script lang="ts">
  import calendar from 'game-icon:calendar';
  import banner from 'game-icon:flying-flag';
  import book from 'game-icon:spell-book';
  import { onMount, untrack } from 'svelte';
  import {
    DAILY_LEVEL,
    type CampaignShape,
    type ListedCampaign,
  } from '../../../core/games/campaign/run.ts';
  import { TABLES } from '../../../core/games/campaign/tables.ts';
  import { DAILY_CATEGORY } from '../../../core/runs/bests.ts';
  import { seedFault } from '../../../core/runs/seeds.ts';
  import type { SeedRequest } from '../../../core/runs/start.ts';
  import type { Standing } from '../../../electron/ipc/channels/runs.ts';
  import type { Lobby } from '../../runs/lobby.svelte.ts';
  import SeedField from '../../runs/SeedField.svelte';
  import { goHome } from '../../shell/navigation.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { useKeys } from '../../ui/keys.svelte.ts';
  import Panel from '../../ui/Panel.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { playSound } from '../../ui/sound/sound.ts';
  import { t } from '../../ui/text.ts';
  import BossRow from './gate/BossRow.svelte';
  import LevelPicker from './gate/LevelPicker.svelte';
  import RunOffer from './gate/RunOffer.svelte';
  import AbandonDialog from './parts/AbandonDialog.svelte';
  import { levelTerm } from './terms.ts';

  /** Before a run: the level, the seed, the daily, and the run in play. */
  interface Props {
    lobby: Lobby<CampaignShape>;
    standing: Standing<CampaignShape>;
    onplay: (listed: ListedCampaign) => void;
    oncodex: () => void;
  }

  const { lobby, standing, onplay, oncodex }: Props = $props();
  const { daily, progress } = $derived(standing);
  const { inPlay } = $derived(lobby);
  const { proposed } = untrack(() => lobby);
  let chosen = $state(proposed?.level);
  let seed = $state(proposed?.seed ?? '');
  /** Waits for the player's word that the run in play may be given up. */
  let pending = $state.raw<SeedRequest>();

  const level = $derived(chosen ?? progress.level);
  const isOpen = $derived(level <= progress.level);
  const hardship = $derived(levelTerm(TABLES, level));

  function bestIn(category: string): string {
    const score = standing.bests.find((best) => best.category === category)?.points;
    return score === undefined ? t('campaign.gate.no-best') : t('campaign.gate.best', { score });
  }

  async function start(request: SeedRequest): Promise<void> {
    pending = undefined;
    const begun = await lobby.start(request, { level });
    if (begun) onplay(begun);
  }

  function askFor(request: SeedRequest): void {
    if ('typed' in request && (!isOpen || seedFault(seed))) playSound('error');
    else if (inPlay) pending = request;
    else void start(request);
  }

  function setOut(event: Event): void {
    event.preventDefault();
    askFor({ typed: seed });
  }

  function playDaily(): void {
    askFor({ daily: daily.day });
  }

  onMount(() => {
    if (lobby.takeDailyRequest()) playDaily();
  });

  useKeys(() => [
    { keys: ['d'], label: t('campaign.gate.daily.play'), run: playDaily },
    { keys: ['x'], label: t('campaign.codex'), run: oncodex },
  ]);
</script>

<Screen
  title={t('campaign.name')}
  subtitle={t('campaign.gate.subtitle')}
  scene="home"
  backLabel={t('common.home')}
  onback={goHome}
>
  {#snippet aside()}
    <Button size="small" icon={book} hint="x" onclick={oncodex}>{t('campaign.codex')}</Button>
  {/snippet}
  <form onsubmit={setOut}>
    <BossRow beatenIds={progress.beaten} />
    <Panel heading={t('campaign.gate.level')} padding="var(--s3) var(--s4)">
      {#snippet aside()}<span class="soft">{bestIn(`${level}`)}</span>{/snippet}
      <LevelPicker {level} highest={progress.level} onchoose={(one) => (chosen = one)} />
      <div class="start">
        <p aria-live="polite">
          <b class="display gold">{hardship.name}</b>
          {hardship.text}
          <span class={isOpen ? 'soft' : 'bad'}>
            {#if !isOpen}{t('campaign.gate.closed', { level: level - 1 })}{:else if level > 2}{t(
                'campaign.gate.earlier',
              )}{/if}
          </span>
        </p>
        <SeedField bind:seed {daily} refusal={lobby.refusal} />
        <Button
          type="submit"
          variant={inPlay ? 'secondary' : 'primary'}
          size="large"
          aria-disabled={!isOpen}
          autofocus={!inPlay}
        >
          {t('campaign.gate.go')}
        </Button>
      </div>
    </Panel>
    <div class="offers">
      {#if inPlay}
        {const { level: at, house, lives } = $derived(inPlay.summary)}
        <RunOffer
          lit
          figure={banner}
          title={t('campaign.run', { level: at })}
          text={t('campaign.standing', { land: t(`campaign-terms.land.${house}`), lives })}
        >
          <Button variant="primary" autofocus onclick={() => onplay(inPlay)}>
            {t('common.continue')}
          </Button>
        </RunOffer>
      {/if}
      <RunOffer
        figure={calendar}
        title={t('campaign.gate.daily', { level: DAILY_LEVEL })}
        text="{t(daily.tried ? 'campaign.gate.daily.tried' : 'campaign.gate.daily.text')} {bestIn(
          DAILY_CATEGORY,
        )}"
      >
        <Button hint="d" label={t('campaign.gate.daily.play')} onclick={playDaily}>
          {t('campaign.gate.play')}
        </Button>
      </RunOffer>
    </div>
  </form>
</Screen>

{#if pending && inPlay}
  {const request = $derived(pending)}
  <AbandonDialog
    run={inPlay.run}
    onconfirm={() => void start(request)}
    oncancel={() => (pending = undefined)}
  />
{/if}

<style>
  form {
    display: grid;
    grid-template: minmax(0, 21rem) auto auto / minmax(0, 1fr);
    align-content: center;
    gap: var(--s3);
    width: min(100%, 74rem);
    margin-inline: auto;
  }

  .offers {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    gap: var(--s3);
  }

  b {
    display: block;
    font-size: var(--fs-name);
    line-height: 1.25;
  }

  .start {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 19rem auto;
    align-items: center;
    gap: var(--s4);
    min-height: 6.25rem;
  }
</style>

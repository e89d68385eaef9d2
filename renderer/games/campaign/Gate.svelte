<script lang="ts">
  import calendar from 'game-icon:calendar';
  import banner from 'game-icon:flying-flag';
  import padlock from 'game-icon:padlock';
  import dice from 'game-icon:rolling-dices';
  import book from 'game-icon:spell-book';
  import { untrack } from 'svelte';
  import { BOSS_IDS } from '../../../core/games/campaign/content/heroes.ts';
  import {
    DAILY_LEVEL,
    type CampaignShape,
    type ListedCampaign,
  } from '../../../core/games/campaign/run.ts';
  import { MAX_LEVEL, TABLES } from '../../../core/games/campaign/tables.ts';
  import { DAILY_CATEGORY } from '../../../core/runs/bests.ts';
  import { dayOfSeed, parseSeed } from '../../../core/runs/seeds.ts';
  import type { SeedRequest } from '../../../core/runs/start.ts';
  import { range } from '../../../core/shared/lists.ts';
  import type { Standing } from '../../../electron/ipc/channels/runs.ts';
  import type { Lobby } from '../../runs/lobby.svelte.ts';
  import { go } from '../../shell/navigation.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import Figure from '../../ui/Figure.svelte';
  import HeroArt from '../../ui/hero/HeroArt.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { useKeys } from '../../ui/keys.svelte.ts';
  import Panel from '../../ui/Panel.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { playSound } from '../../ui/sound/sound.ts';
  import { say, t } from '../../ui/text.ts';
  import TextField from '../../ui/TextField.svelte';
  import { BOSS_FIGURES } from './art.ts';
  import { levelTerm, nameOf } from './terms.ts';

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
  const typed = $derived(seed.trim() === '' ? undefined : parseSeed(seed));
  const spendsDaily = $derived(typed?.ok && dayOfSeed(typed.value) !== undefined);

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
    if ('typed' in request && (!isOpen || typed?.ok === false)) playSound('error');
    else if (inPlay) pending = request;
    else void start(request);
  }

  function setOut(event: Event): void {
    event.preventDefault();
    askFor({ typed: seed });
  }

  useKeys(() => [
    { keys: ['d'], label: t('campaign.gate.daily.play'), run: () => askFor({ daily: daily.day }) },
    { keys: ['x'], label: t('campaign.codex'), run: oncodex },
  ]);
</script>

<Screen
  title={t('campaign.name')}
  subtitle={t('campaign.gate.subtitle')}
  scene="home"
  backLabel={t('common.home')}
  onback={() => go({ screen: 'home' })}
>
  {#snippet aside()}
    <Button size="small" icon={book} hint="x" onclick={oncodex}>{t('campaign.codex')}</Button>
  {/snippet}
  <form onsubmit={setOut}>
    <ul class="bosses" aria-label={t('campaign.gate.bosses')}>
      {#each BOSS_IDS as boss (boss)}
        {const hero = $derived(TABLES.heroes[boss])}
        {const beaten = $derived(progress.beaten.includes(boss))}
        <li data-element={hero.element}>
          <span class="face rays"><HeroArt {hero} figure={BOSS_FIGURES[boss]} /></span>
          <b class="display truncate">{nameOf(TABLES, boss)}</b>
          <span
            class={['truncate', beaten ? 'good' : 'toned']}
            title={t(`campaign-terms.land.${hero.element}`)}
          >
            {beaten ? t('campaign.gate.beaten') : t(`campaign-terms.land.${hero.element}`)}
          </span>
        </li>
      {/each}
    </ul>
    <Panel heading={t('campaign.gate.level')} padding="var(--s3) var(--s4)">
      {#snippet aside()}<span class="soft">{bestIn(`${level}`)}</span>{/snippet}
      <div class="levels" role="radiogroup" aria-label={t('campaign.gate.level')}>
        {#each range(MAX_LEVEL).map((index) => index + 1) as one (one)}
          <label class={['display', { closed: one > progress.level }]}>
            <input
              class="sr-only"
              type="radio"
              name="level"
              aria-label={t('campaign.gate.level.name', {
                level: one,
                open: one <= progress.level,
              })}
              checked={one === level}
              onchange={() => (chosen = one)}
            />
            {one}{#if one > progress.level}<Icon path={padlock} size="0.7em" />{/if}
          </label>
        {/each}
      </div>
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
        <TextField
          label={t('campaign.seed')}
          icon={dice}
          placeholder={t('campaign.seed.fresh')}
          bind:value={seed}
          error={typed?.ok === false ? say(typed.error) : lobby.refusal && say(lobby.refusal)}
          note={t(spendsDaily ? 'campaign.seed.daily' : 'campaign.seed.note')}
        />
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
        <div class="offer notched lit">
          <Figure path={banner} size="2.75rem" />
          <p>
            <b class="display">{t('campaign.run', { level: at })}</b>
            <span class="soft">
              {t('campaign.standing', { land: t(`campaign-terms.land.${house}`), lives })}
            </span>
          </p>
          <Button variant="primary" autofocus onclick={() => onplay(inPlay)}>
            {t('common.continue')}
          </Button>
        </div>
      {/if}
      <div class="offer notched">
        <Figure path={calendar} size="2.75rem" />
        <p>
          <b class="display">{t('campaign.gate.daily', { level: DAILY_LEVEL })}</b>
          <span class="soft">
            {t(daily.tried ? 'campaign.gate.daily.tried' : 'campaign.gate.daily.text')}
            {bestIn(DAILY_CATEGORY)}
          </span>
        </p>
        <Button
          hint="d"
          label={t('campaign.gate.daily.play')}
          onclick={() => askFor({ daily: daily.day })}
        >
          {t('campaign.gate.play')}
        </Button>
      </div>
    </div>
  </form>
</Screen>

{#if pending && inPlay}
  {const request = $derived(pending)}
  <ConfirmDialog
    title={t('campaign.abandon.title')}
    message={t(inPlay.run.origin === 'daily' ? 'campaign.abandon.daily' : 'campaign.abandon.text')}
    confirmLabel={t('campaign.abandon.confirm')}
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

  .bosses,
  .levels,
  .offers {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    gap: var(--s3);
  }

  .bosses li {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    padding-bottom: var(--s2);
    border: 1px solid var(--tone);
    border-radius: var(--r-card);
    background: var(--lacquer);
    box-shadow: var(--shadow-card);
    text-align: center;
  }

  .face {
    position: relative;
    margin-bottom: var(--s1);
    border-radius: var(--r-card) var(--r-card) 0 0;
  }

  b {
    display: block;
    font-size: var(--fs-name);
    line-height: 1.25;
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--s1);
    height: 2.5rem;
    border: var(--hairline);
    border-radius: var(--r-card);
    background: var(--lacquer-hi);
    font-size: var(--fs-head);
    cursor: pointer;
  }

  .closed {
    border: var(--faint-line);
    background: var(--ink);
    color: var(--text-soft);
  }

  label:has(:checked) {
    background: var(--cinnabar-fill);
    box-shadow: var(--shadow-chosen);
    color: var(--text);
  }

  label:has(:focus-visible) {
    outline: var(--focus-ring);
    outline-offset: 3px;
  }

  .start {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 19rem auto;
    align-items: center;
    gap: var(--s4);
    min-height: 6.25rem;
  }

  .offer {
    display: flex;
    align-items: center;
    gap: var(--s3);
    padding: var(--s2) var(--s4);
  }

  .offer p {
    flex: 1;
    line-height: 1.25;
  }

  .lit {
    border-color: var(--gold-hi);
  }
</style>

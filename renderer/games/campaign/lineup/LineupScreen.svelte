<script lang="ts">
  import { bySlot, SLOTS, type Slot } from '../../../../core/battle/hero.ts';
  import type { HeroId } from '../../../../core/games/campaign/content/heroes.ts';
  import { foresee } from '../../../../core/games/campaign/forecast.ts';
  import type { CampaignShape } from '../../../../core/games/campaign/run.ts';
  import type { BattlePhase, Lineup } from '../../../../core/games/campaign/state.ts';
  import type { LiveRun } from '../../../runs/live-run.svelte.ts';
  import { announce } from '../../../ui/announce.ts';
  import ConfirmDialog from '../../../ui/ConfirmDialog.svelte';
  import { numberKeys, useKeys } from '../../../ui/keys.svelte.ts';
  import MainButton from '../../../ui/MainButton.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { t } from '../../../ui/text.ts';
  import type { LessonId } from '../parts/Lesson.svelte';
  import RunFrame from '../parts/RunFrame.svelte';
  import { nameOf } from '../terms.ts';
  import Forecast from './Forecast.svelte';
  import Grid from './Grid.svelte';

  interface Props {
    live: LiveRun<CampaignShape>;
    phase: BattlePhase;
    onfight: (lineup: Lineup) => void;
  }

  const NOBODY = bySlot((): HeroId | undefined => undefined);

  const { live, phase, onfight }: Props = $props();
  const run = $derived(live.state);
  const { encounter } = $derived(phase);
  let placed = $state.raw(NOBODY);
  let asking = $state(false);

  const lineup = $derived.by((): Lineup | undefined => {
    const [first, second, third] = placed;
    return first && second && third && [first, second, third];
  });
  const forecast = $derived(lineup && foresee(run, lineup));
  const lessons: LessonId[] = $derived([
    'lineup',
    ...(encounter.boss ? (['boss'] as const) : []),
    ...(encounter.orderHidden || !encounter.environment ? (['hidden'] as const) : []),
    ...(run.warband.some(({ health }) => health < 100) ? (['wounds'] as const) : []),
  ]);

  /** A hero that stood elsewhere changes places with the one that it replaces. */
  function place(hero: HeroId, slot: Slot): void {
    const displaced = placed[slot];
    const leaves = displaced === hero;
    placed = bySlot((one) => {
      if (one === slot) return leaves ? undefined : hero;
      return placed[one] === hero ? displaced : placed[one];
    });
    playSound(leaves ? 'unpick' : 'pick');
    const name = nameOf(run.tables, hero);
    announce(
      leaves
        ? t('battle.team.removed', { hero: name })
        : t('battle.team.added', { hero: name, place: slot + 1 }),
    );
  }

  function toggle(hero: HeroId): void {
    const slot = SLOTS.find((one) => placed[one] === hero) ?? SLOTS.find((one) => !placed[one]);
    if (slot === undefined) playSound('error');
    else place(hero, slot);
  }

  function takeBack(): void {
    const last = placed.findLast((hero) => hero !== undefined);
    if (last) toggle(last);
  }

  function fight(sure = false): void {
    if (!lineup) return playSound('error');
    asking = !sure && forecast?.risk === 1;
    if (!asking) onfight(lineup);
  }

  useKeys(() => [
    numberKeys(run.warband, t('campaign.lineup.key'), ({ id }) => toggle(id)),
    { keys: ['Backspace'], label: t('battle.team.take-back'), run: takeBack },
    { keys: ['c'], label: t('battle.team.clear'), run: () => (placed = NOBODY) },
  ]);
</script>

<RunFrame
  {live}
  title={encounter.boss
    ? nameOf(run.tables, encounter.boss)
    : t(`campaign.lineup.${encounter.kind === 'elite' ? 'elite' : 'battle'}`)}
  scene={encounter.environment ?? undefined}
  {lessons}
>
  <div class="table">
    <Grid state={run} {phase} {placed} {forecast} onplace={place} />
    <div class="side">
      <Forecast tables={run.tables} {placed} {forecast} />
      <MainButton
        label={t('campaign.lineup.fight')}
        size="medium"
        ready={lineup !== undefined}
        onclick={() => fight()}
      />
    </div>
  </div>
</RunFrame>

{#if asking}
  <ConfirmDialog
    title={t('campaign.lineup.doomed')}
    message={t('campaign.lineup.doomed.text', { lives: run.lives })}
    confirmLabel={t('campaign.lineup.doomed.confirm')}
    cancelLabel={t('campaign.lineup.doomed.cancel')}
    onconfirm={() => fight(true)}
    oncancel={() => (asking = false)}
  />
{/if}

<style>
  .table {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(20rem, 29%, 25rem);
    gap: var(--s2);
    min-height: 0;
  }

  .side {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--s2);
  }
</style>

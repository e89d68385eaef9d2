<script lang="ts">
  import { untrack, type ComponentProps } from 'svelte';
  import type { Hero } from '../../../core/battle/hero.ts';
  import { playMatch, TICKS_PER_MINUTE, type Winner } from '../../../core/battle/match.ts';
  import type { NpcLevel } from '../../../core/games/arena/players.ts';
  import type { MatchRecord } from '../../../core/games/arena/record.ts';
  import { seriesScore, type Series } from '../../../core/games/arena/series.ts';
  import { bySide } from '../../../core/shared/sides.ts';
  import { session } from '../../shell/session.svelte.ts';
  import GuideTip from './guide/GuideTip.svelte';
  import { BATTLE_STEP, GUIDED_SPEED, RESULT_STEP } from './guide/steps.ts';
  import LeaveDialog from './LeaveDialog.svelte';
  import MatchViewer from './MatchViewer.svelte';
  import { choices, heroesNeeded, type Choices } from './menu/choices.svelte.ts';
  import KeyedButton from '../../ui/KeyedButton.svelte';
  import { t } from '../../ui/text.ts';
  import { playerName, shortName } from './names.ts';
  import { Aftermath } from './result/aftermath.svelte.ts';
  import Changes from './result/Changes.svelte';
  import MatchStep from './result/MatchStep.svelte';
  import Round from './Round.svelte';
  import SeriesScore from './two-players/SeriesScore.svelte';

  /** Match after match against one opponent, until the player leaves. */
  interface Props {
    opponent: string;
    /** The opponent's level, if it is the NPC. */
    level?: NpcLevel;
    /** The roster as it is now. Each match keeps it as it was when its picks began. */
    heroes: readonly Hero[];
    /** A saved series to go on with. */
    resumed?: Series;
    onexit: () => void;
  }

  const { opponent, level, heroes, resumed, onexit }: Props = $props();
  const players = $derived({ a: session.player, b: playerName(opponent) });
  const seats = $derived({
    a: { player: session.player },
    b: level ? { level } : { player: opponent },
  });
  const bestOf = $derived(level ? 1 : choices.bestOf);
  const keepsTeam = $derived(level !== undefined && choices.format === 'secret');

  let record = $state.raw<MatchRecord>();
  let watched = $state(false);
  let previous = $state.raw<ComponentProps<typeof Round>['previous']>();
  let seriesId = $state(untrack(() => resumed?.id) ?? crypto.randomUUID());
  let winners = $state.raw<readonly Winner[]>(untrack(() => resumed?.winners) ?? []);
  let loss = $state<'draft' | 'team'>();
  let guideOpen = $state(!session.hasSeen('arena'));

  const guided = $derived(guideOpen && keepsTeam);
  const series = $derived(
    bestOf > 1
      ? { id: seriesId, bestOf, format: choices.format, roster: choices.roster }
      : undefined,
  );
  const score = $derived(seriesScore(winners, bestOf));
  const inSeries = $derived(bestOf > 1 && winners.length > 0 && !score.champion);
  const subtitle = $derived(
    [
      ...(series ? [t('arena.series.standing', { bestOf, ...score.wins })] : []),
      ...(choices.format === 'draft' ? [t('arena.format.draft')] : []),
      ...(level
        ? [
            t('arena.against-npc', { npc: players.b }),
            t('arena.ticks', { ticks: choices.minutes * TICKS_PER_MINUTE }),
          ]
        : []),
      ...(level || series
        ? []
        : [
            t(
              'arena.against',
              bySide((side) => shortName(players[side])),
            ),
          ]),
    ].join(' · '),
  );

  const aftermath = new Aftermath(
    () => record,
    () => watched,
  );

  $effect(() => {
    if (guided && record) session.markSeen('arena');
  });

  // The list can shrink between two matches, and the menu says what to do about it.
  $effect(() => {
    if (!record && !untrack(isPlayable)) onexit();
  });

  function isPlayable(): boolean {
    return heroes.length >= heroesNeeded();
  }

  function show(played: MatchRecord): void {
    winners = [...winners, playMatch(played.setup).winner];
    watched = false;
    // The NPC may finish thinking under the question whether to leave.
    loss = undefined;
    record = played;
  }

  function playOn(locked: boolean): void {
    previous = keepsTeam && record ? { team: record.setup.teams.a, locked } : undefined;
    if (score.champion) {
      winners = [];
      seriesId = crypto.randomUUID();
    }
    guideOpen = false;
    record = undefined;
  }

  function playOtherwise(change: Partial<Choices>): void {
    playOn(false);
    previous = undefined;
    Object.assign(choices, change);
  }

  /** A series is saved with each match, so only a match in the making can be lost. */
  function leave(lost: typeof loss): void {
    loss = lost;
    if (loss === undefined) onexit();
  }

  function skipGuide(): void {
    guideOpen = false;
    session.markSeen('arena');
  }
</script>

{#snippet guide(step: number)}<GuideTip {step} onskip={skipGuide} />{/snippet}
{#snippet battleTip()}{@render guide(BATTLE_STEP)}{/snippet}
{#snippet resultTip()}{@render guide(RESULT_STEP)}{/snippet}
{#snippet resultNote()}
  <Changes {aftermath} tip={guided ? resultTip : undefined}>
    {#if bestOf > 1}
      <SeriesScore {players} {bestOf} {score} />
    {:else}
      <MatchStep {aftermath} roster={heroes} onchange={playOtherwise} />
    {/if}
  </Changes>
{/snippet}

{#if record}
  <MatchViewer
    {record}
    bind:watched
    speed={guided && session.settings.playbackSpeed < GUIDED_SPEED ? GUIDED_SPEED : undefined}
    tip={guided ? battleTip : undefined}
    note={resultNote}
    closeLabel={t('arena.title')}
    onclose={onexit}
  >
    {#snippet actions()}
      {#if keepsTeam}
        <KeyedButton
          key="n"
          label={t('arena.new-team')}
          onclick={() => {
            playOn(false);
          }}
        />
      {/if}
      <KeyedButton
        key="r"
        label={inSeries ? t('arena.next-match') : t('arena.rematch')}
        primary
        onclick={() => {
          playOn(true);
        }}
      />
    {/snippet}
  </MatchViewer>
{:else if untrack(isPlayable)}
  <Round
    {players}
    {seats}
    {series}
    format={choices.format}
    minutes={level && choices.minutes}
    {heroes}
    {subtitle}
    {previous}
    guide={guided ? guide : undefined}
    onplayed={show}
    onleave={leave}
  />
{/if}

{#if loss !== undefined}
  <LeaveDialog {loss} player={players.a} onconfirm={onexit} oncancel={() => (loss = undefined)} />
{/if}

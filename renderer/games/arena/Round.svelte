<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { NpcView } from '../../../core/games/arena/analysis/npc.ts';
  import { draftedTeams, tossDraftCoin } from '../../../core/games/arena/draft.ts';
  import type { Hero, Team } from '../../../core/battle/hero.ts';
  import { TICKS_PER_MINUTE, type Minutes } from '../../../core/battle/match.ts';
  import type { NpcLevel } from '../../../core/games/arena/players.ts';
  import type { Draft, MatchRecord } from '../../../core/games/arena/record.ts';
  import { teamByNames } from '../../../core/battle/team.ts';
  import type { SeriesTerms } from '../../../core/games/arena/series.ts';
  import { levelIn, type Seat } from '../../../core/runs/hosting.ts';
  import { bySide, otherSide, SIDES, type Side, type Sides } from '../../../core/shared/sides.ts';
  import JobProgress from '../../analysis/JobProgress.svelte';
  import { request } from '../../shell/bridge.ts';
  import { clearAnnouncements } from '../../ui/announce.ts';
  import Screen from '../../ui/Screen.svelte';
  import { shownFigures } from '../../ui/hero/hero-figures.svelte.ts';
  import { t } from '../../ui/text.ts';
  import DraftScreen from './draft/DraftScreen.svelte';
  import OrderScreen from './draft/OrderScreen.svelte';
  import Interlude from './Interlude.svelte';
  import { choices } from './menu/choices.svelte.ts';
  import { shortName } from './names.ts';
  import NpcLine from './NpcLine.svelte';
  import { watchNpcSide } from './npc-side.svelte.ts';
  import PickScreen from './pick/PickScreen.svelte';
  import AgreeMinutes from './two-players/AgreeMinutes.svelte';
  import HandOver from './two-players/HandOver.svelte';
  import { useBackLabel } from './way-back.ts';

  /** Everything that comes before one match: the Draft, both sides' secret choices, the limit. */
  interface Props {
    players: Sides<string>;
    /** Only side B may be the NPC. */
    seats: Sides<Seat<NpcLevel>>;
    format: SeriesTerms['format'];
    /** Without it, two players agree on the limit once both have locked in. */
    minutes: Minutes | undefined;
    heroes: readonly Hero[];
    series?: SeriesTerms | undefined;
    subtitle: string;
    /** Side A's last team: offered again, or for a rematch locked in at once. */
    previous?: { readonly team: Team; readonly locked: boolean };
    guide?: Snippet<[number]>;
    onplayed: (record: MatchRecord) => void;
    /** Is told what leaving would lose, if anything. */
    onleave: (loss: 'draft' | 'team' | undefined) => void;
  }

  const { players, seats, series, subtitle, guide, onplayed, onleave, ...given }: Props = $props();
  const backLabel = useBackLabel();
  // A change to the list from outside waits for the next match.
  const { heroes, format, minutes, previous } = untrack(() => ({ ...given }));
  const level = $derived(levelIn(seats.b));
  const limit = $derived(minutes ?? choices.minutes);
  const drafting = format === 'draft';
  const again = teamByNames(previous?.team.map(({ name }) => name) ?? [], heroes);
  const offered = again.ok ? again.value : undefined;

  let npc = $state.raw<NpcView>();
  let draft = $state.raw<Draft>();
  let locked = $state.raw<Partial<Sides<Team>>>(previous?.locked ? { a: offered } : {});
  /** Who of two players has the computer alone. Both have watched a Draft. */
  let seated = $state<Side | undefined>(drafting ? undefined : 'a');

  let agreed = $state(false);

  const drafted = $derived(draft && draftedTeams(draft, heroes));
  const npcSide = watchNpcSide(
    () => (drafting && !drafted ? undefined : npc),
    () => drafted,
  );

  const choosing = $derived(SIDES.find((side) => !locked[side]));
  const teams = $derived.by(() => {
    const { a, b = npcSide.team } = locked;
    return a && b && { a, b };
  });

  onMount(async () => {
    const seed = await request('arena:new-seed');
    const habits =
      level === 'rival' ? await request('history:recent-teams', { player: players.a }) : [];
    npc = level && { level, heroes, seed, habits, limit: limit * TICKS_PER_MINUTE };
    if (drafting) draft = { first: tossDraftCoin(seed), steps: [] };
  });

  $effect(() => {
    if (teams && (minutes !== undefined || agreed)) void untrack(() => play(teams));
  });

  async function play(fielded: Sides<Team>): Promise<void> {
    const record = await request('arena:play', {
      seats,
      heroes,
      figures: shownFigures(),
      teams: bySide((side) => fielded[side].map(({ name }) => name)),
      minutes: limit,
      draft,
      series,
    });
    onplayed(record);
  }

  function lock(side: Side, team: Team): void {
    // What a screen reader was told of the team is still in the page.
    clearAnnouncements();
    locked = { ...locked, [side]: team };
  }

  function onback(): void {
    if (draft && draft.steps.length > 0) onleave('draft');
    else onleave(locked.a && !level ? 'team' : undefined);
  }
</script>

{#snippet secretChoice(side: Side)}
  {const opponent = $derived(players[otherSide(side)])}
  {const task = $derived(drafted ? 'order' : 'choose')}
  {const title = $derived(
    level
      ? t(`arena.${task}.title`)
      : t(`arena.${task}.named`, { player: shortName(players[side]) }),
  )}
  {const onlock = $derived((team: Team) => lock(side, team))}
  {#if drafted}
    <OrderScreen
      {title}
      {subtitle}
      own={drafted[side]}
      enemy={drafted[otherSide(side)]}
      {opponent}
      {onlock}
      {onback}
    />
  {:else}
    <PickScreen
      {title}
      {subtitle}
      {heroes}
      team={offered}
      {onlock}
      {onback}
      backLabel={backLabel()}
    >
      {#snippet note(picked)}
        {#if guide}
          {@render guide(picked)}
        {:else if level && picked === 0}
          <NpcLine {level} occasion="greeting" seed={npc?.seed} />
        {:else}
          {level ? t('arena.pick.npc-secret') : t('arena.look-away', { player: opponent })}
          {t('arena.pick.environment')}
        {/if}
      {/snippet}
    </PickScreen>
  {/if}
{/snippet}

<!-- For the instant in which the main process answers. -->
{#snippet instant(title: string)}
  <Screen {title} bare {onback}><span></span></Screen>
{/snippet}

{#if drafting && !drafted}
  {#if draft}
    <DraftScreen
      {players}
      {heroes}
      limit={limit * TICKS_PER_MINUTE}
      {npc}
      {subtitle}
      {onback}
      bind:draft
    />
  {:else}
    {@render instant(t('arena.waiting.coin'))}
  {/if}
{:else if level && !locked.a}
  {@render secretChoice('a')}
{:else if teams && minutes !== undefined}
  {@render instant(t('arena.waiting.environment'))}
{:else if level}
  <Interlude
    title={t('arena.waiting.title')}
    {subtitle}
    seal={{ player: players.b }}
    heading={t('arena.waiting.heading', { npc: players.b })}
    text={t('arena.waiting.text')}
    {onback}
  >
    <JobProgress label={t('arena.thinking')} fraction={npcSide.progress} oncancel={onback} />
  </Interlude>
{:else if choosing && choosing !== seated}
  {#key choosing}<HandOver
      {players}
      to={choosing}
      {subtitle}
      onready={() => (seated = choosing)}
      {onback}
    />{/key}
{:else if choosing}
  {@render secretChoice(choosing)}
{:else}
  <AgreeMinutes
    {subtitle}
    bind:minutes={choices.minutes}
    onagreed={() => (agreed = true)}
    {onback}
  />
{/if}

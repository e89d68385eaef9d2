<script lang="ts">
  import king from 'game-icon:chess-king';
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { NpcView } from '../../../core/games/arena/analysis/npc.ts';
  import { draftPicks, nextTurn, tossDraftCoin } from '../../../core/games/arena/draft.ts';
  import type { Hero, Team } from '../../../core/battle/hero.ts';
  import { TICKS_PER_MINUTE } from '../../../core/battle/match.ts';
  import type { NpcLevel } from '../../../core/games/arena/players.ts';
  import type { Draft, MatchRecord } from '../../../core/games/arena/record.ts';
  import { teamByNames, toTeam } from '../../../core/battle/team.ts';
  import { bySide, otherSide, type Side, type Sides } from '../../../core/shared/sides.ts';
  import JobProgress from '../../analysis/JobProgress.svelte';
  import { request } from '../../shell/bridge.ts';
  import Screen from '../../ui/Screen.svelte';
  import DraftScreen from './draft/DraftScreen.svelte';
  import OrderScreen from './draft/OrderScreen.svelte';
  import Interlude from './Interlude.svelte';
  import { choices } from './menu/choices.svelte.ts';
  import { watchNpcSide } from './npc-side.svelte.ts';
  import PickScreen from './pick/PickScreen.svelte';
  import AgreeMinutes from './two-players/AgreeMinutes.svelte';
  import HandOver from './two-players/HandOver.svelte';

  /** Everything that comes before one match: the Draft, both sides' secret choices, the limit. */
  interface Props {
    players: Sides<string>;
    /** Side B's level, if it is the NPC. */
    level: NpcLevel | undefined;
    heroes: readonly Hero[];
    subtitle: string;
    /** Side A's last team: offered again, or for a rematch locked in at once. */
    previous?: { readonly team: Team; readonly locked: boolean };
    guide?: Snippet<[number]>;
    onplayed: (record: MatchRecord) => void;
    /** Is told what leaving would lose, if anything. */
    onleave: (loss?: string) => void;
  }

  const { players, level, subtitle, guide, onplayed, onleave, ...given }: Props = $props();
  // A change to the list from outside waits for the next match.
  const { heroes, previous } = untrack(() => ({ ...given }));
  const drafting = choices.format === 'draft';
  const again = teamByNames(previous?.team.map(({ name }) => name) ?? [], heroes);
  const offered = again.ok ? again.value : undefined;

  let npc = $state.raw<NpcView>();
  let draft = $state.raw<Draft>();
  let locked = $state.raw<Partial<Sides<Team>>>(previous?.locked ? { a: offered } : {});
  let handedOver = $state(false);
  let agreed = $state(false);

  const drafted = $derived.by(() => {
    const picks = draft && !nextTurn(draft) ? draftPicks(draft, heroes) : { a: [], b: [] };
    const [a, b] = [toTeam(picks.a), toTeam(picks.b)];
    return a.ok && b.ok ? { a: a.value, b: b.value } : undefined;
  });
  const npcSide = watchNpcSide(
    () => (drafting && !drafted ? undefined : npc),
    () => drafted,
  );

  const teams = $derived.by(() => {
    const { a, b = npcSide.team } = locked;
    return a && b && { a, b };
  });

  onMount(async () => {
    const seed = await request('arena:new-seed');
    const habits =
      level === 'rival' ? await request('history:recent-teams', { player: players.a }) : [];
    npc = level && { level, heroes, seed, habits, limit: choices.minutes * TICKS_PER_MINUTE };
    if (drafting) draft = { first: tossDraftCoin(seed), steps: [] };
  });

  $effect(() => {
    if (teams && (level || agreed)) void untrack(() => play(teams));
  });

  async function play(fielded: Sides<Team>): Promise<void> {
    const record = await request('arena:play', {
      opponent: level ? { level } : { name: players.b },
      heroes,
      teams: bySide((side) => fielded[side].map(({ name }) => name)),
      minutes: choices.minutes,
      draft,
    });
    onplayed(record);
  }

  function onback(): void {
    if (draft && draft.steps.length > 1) onleave('This Draft will be lost.');
    else onleave(locked.a && !level ? `${players.a}’s team will be dropped, unseen.` : undefined);
  }
</script>

{#snippet secretChoice(side: Side)}
  {const opponent = $derived(players[otherSide(side)])}
  {const task = $derived(drafted ? 'order your three' : 'choose your three')}
  {const title = $derived(
    level ? `${drafted ? 'Order' : 'Choose'} your three` : `${players[side]}, ${task}`,
  )}
  {const onlock = $derived((team: Team) => (locked = { ...locked, [side]: team }))}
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
    <PickScreen {title} {subtitle} {heroes} team={offered} {onlock} {onback} backLabel="Arena">
      {#snippet note(picked)}
        {#if guide}
          {@render guide(picked)}
        {:else}
          {level ? 'The NPC’s team is secret.' : `${opponent}, look away.`}
          The environment is drawn once you both lock in.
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
    <DraftScreen {players} {heroes} {npc} {subtitle} {onback} bind:draft />
  {:else}
    {@render instant('Tossing the coin')}
  {/if}
{:else if !locked.a}
  {@render secretChoice('a')}
{:else if level && teams}
  {@render instant('Drawing the environment')}
{:else if level}
  <Interlude
    title="Locked in"
    {subtitle}
    figure={king}
    heading="{players.b} is choosing"
    text="It cannot see your team."
    {onback}
  >
    <JobProgress label="Thinking" fraction={npcSide.progress} oncancel={onback} />
  </Interlude>
{:else if !handedOver}
  <HandOver {players} {subtitle} onready={() => (handedOver = true)} {onback} />
{:else if !locked.b}
  {@render secretChoice('b')}
{:else}
  <AgreeMinutes
    {subtitle}
    bind:minutes={choices.minutes}
    onagreed={() => (agreed = true)}
    {onback}
  />
{/if}

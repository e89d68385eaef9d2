<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { NpcView } from '../../../../core/games/arena/analysis/npc.ts';
  import { draftTurns, nextTurn, takeStep } from '../../../../core/games/arena/draft.ts';
  import { scoutHero } from '../../../../core/games/arena/scouting.ts';
  import type { Hero } from '../../../../core/battle/hero.ts';
  import type { Draft } from '../../../../core/games/arena/record.ts';
  import type { Sides } from '../../../../core/shared/sides.ts';
  import { watchJob } from '../../../analysis/job.svelte.ts';
  import JobProgress from '../../../analysis/JobProgress.svelte';
  import type { CardMarks } from '../../../battle/lineup/marks.ts';
  import { announce } from '../../../ui/announce.ts';
  import StatLegend from '../../../ui/hero/StatLegend.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import MainButton from '../../../ui/MainButton.svelte';
  import HeroChooser from '../pick/HeroChooser.svelte';
  import PickLayout from '../../../battle/lineup/PickLayout.svelte';
  import { t } from '../../../ui/text.ts';
  import { shortName } from '../names.ts';
  import DraftTrack from './DraftTrack.svelte';
  import ScoutPanel from './ScoutPanel.svelte';
  import { useBackLabel } from '../way-back.ts';

  /** The open part of a Draft: the bans and the picks. */
  interface Props {
    players: Sides<string>;
    heroes: readonly Hero[];
    draft: Draft;
    /** In ticks. */
    limit: number;
    /** Takes side B's steps. */
    npc?: NpcView;
    subtitle: string;
    onback: () => void;
  }

  let { players, heroes, draft = $bindable(), limit, npc, subtitle, onback }: Props = $props();
  const backLabel = useBackLabel();
  const reportId = $props.id();

  let selected = $state.raw<Hero>();
  let looked = $state.raw<Hero>();
  const turn = $derived(nextTurn(draft));
  const thinker = $derived(turn?.side === 'b' ? npc : undefined);
  const title = $derived(
    turn
      ? t(`arena.draft.${turn.action}.title`, { player: shortName(players[turn.side]) })
      : t('arena.format.draft'),
  );
  const scouted = $derived(looked ?? selected);
  const scouting = $derived(
    scouted && scoutHero(scouted, npc ? 'a' : (turn?.side ?? 'a'), { draft, heroes, limit }),
  );
  const thought = watchJob('npcDraftStep', () => thinker && { ...thinker, draft });

  onMount(() => {
    playSound('coin');
    announce(t('arena.draft.coin.spoken', { player: players[draft.first] }));
  });

  $effect(() => {
    const name = thought.output;
    if (name !== undefined)
      untrack(() => {
        take(name);
      });
  });

  function take(name: string): void {
    const taken = takeStep(draft, heroes, name);
    if (!taken.ok || !turn) return;
    announce(t(`arena.draft.${turn.action}.taken`, { player: players[turn.side], hero: name }));
    playSound(turn.action === 'ban' ? 'unpick' : 'lock');
    if (selected?.name === name) selected = undefined;
    draft = taken.value;
    const next = nextTurn(draft);
    if (next) announce(t(`arena.draft.${next.action}.next`, { player: players[next.side] }));
  }

  function confirm(): void {
    if (selected && !thinker) take(selected.name);
    else playSound('error');
  }

  /** A step cannot be taken back, so a hero is chosen twice: once to mark it, once to confirm. */
  function choose(hero: Hero): void {
    if (hero === selected) confirm();
    else select(hero);
  }

  function select(hero: Hero): void {
    const isTaken = draft.steps.includes(hero.name);
    selected = isTaken ? undefined : hero;
    playSound(isTaken ? 'error' : 'pick');
    announce(t(isTaken ? 'failure.draft-taken' : 'arena.draft.marked', { name: hero.name }));
  }

  function marksOf({ name }: Hero): CardMarks {
    const taken = draftTurns(draft)[draft.steps.indexOf(name)];
    if (!taken) return { chosen: name === selected?.name };
    return { stamp: t(`arena.draft.${taken.action}.stamp`) };
  }
</script>

<Screen {title} {subtitle} {onback} backLabel={backLabel()}>
  {#snippet legend()}<StatLegend />{/snippet}
  <PickLayout>
    <HeroChooser
      {heroes}
      {marksOf}
      onchoose={choose}
      complete={selected !== undefined}
      onlook={(hero) => (looked = hero)}
      describedBy={reportId}
    />
    {#snippet tray()}<DraftTrack {players} {heroes} {draft} />{/snippet}
    {#snippet advice()}
      <ScoutPanel {players} {scouting} {reportId} />
    {/snippet}
    {#snippet actions()}
      <div class="prompt soft">
        {#if thinker}
          <JobProgress label={t('arena.thinking')} fraction={thought.fraction} oncancel={onback} />
        {:else if selected}
          <p class="display gold truncate">{selected.name}</p>
        {:else if turn?.action === 'ban'}
          <p>{t('arena.draft.ban.prompt')}</p>
        {:else}
          <p>{t('arena.draft.pick.prompt')}</p>
        {/if}
      </div>
      <MainButton
        label={t(`arena.draft.${turn?.action ?? 'pick'}`)}
        ready={selected !== undefined && !thinker}
        onclick={confirm}
      />
    {/snippet}
  </PickLayout>
</Screen>

<style>
  .prompt {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    height: 2.75rem;
    text-align: center;
  }
  .display {
    font-size: var(--fs-head);
  }
  @container app (max-height: 45rem) {
    .prompt {
      height: 2.25rem;
      line-height: 1.2;
    }
  }
</style>

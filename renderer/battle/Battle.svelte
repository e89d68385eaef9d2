<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Match } from '../../core/battle/match.ts';
  import { matchState } from '../../core/battle/state.ts';
  import type { Sides } from '../../core/shared/sides.ts';
  import BattleLog from '../fight/BattleLog.svelte';
  import Crest from '../fight/Crest.svelte';
  import FightLayout from '../fight/FightLayout.svelte';
  import { Playback } from '../fight/playback.svelte.ts';
  import Stage from '../fight/Stage.svelte';
  import Transport from '../fight/Transport.svelte';
  import { announce } from '../ui/announce.ts';
  import ElementBadge from '../ui/ElementBadge.svelte';
  import FactorChip from '../ui/hero/FactorChip.svelte';
  import Bench from './Bench.svelte';
  import HeroHeader from './HeroHeader.svelte';
  import { formatTick, logEntries, pairReport } from './narration.ts';
  import Reveal from './Reveal.svelte';
  import { stageFighters, stageStrikes } from './staging.ts';
  import TickTrack from './TickTrack.svelte';
  import { actAt, layOut, matchPositionAt, REVEAL_MS, tickAt } from './timeline.ts';

  interface Props {
    players: Sides<string>;
    match: Match;
    speed: number;
    /** Stands on the stage. */
    tip?: Snippet;
    onend: () => void;
    onleave: () => void;
  }

  const { players, match, speed, tip, onend, onleave }: Props = $props();
  const timeline = $derived(layOut(match));
  const playback = new Playback(
    () => timeline,
    untrack(() => speed),
  );

  // Each is derived on its own, so that a frame in which no blow lands redraws next to nothing.
  const act = $derived(actAt(timeline, playback.position));
  const point = $derived(matchPositionAt(timeline, Math.max(playback.readout, act.at)));
  const landed = $derived(point.landed);
  const over = $derived(point.over);
  const slot = $derived(act.pair.slot);
  const now = $derived(matchState(match, { slot, landed, over }));
  const tick = $derived(tickAt(timeline, playback.readout));
  const lastClosed = $derived(timeline.acts.findLast((one) => one.closesAt <= playback.position));

  $effect(() => {
    if (lastClosed) announce(pairReport(players, match, lastClosed.pair));
  });
  $effect(() => {
    if (playback.ended) untrack(onend);
  });
</script>

<FightLayout>
  {#snippet header(side)}
    {#key slot}
      <HeroHeader
        {side}
        fighter={match.fighters[side][slot]}
        health={now.fighters[side][slot].health}
      />
    {/key}
  {/snippet}
  {#snippet crest()}
    <Crest label="Environment">
      <span class="environment">
        <ElementBadge element={match.setup.environment} size="3rem" />
      </span>
    </Crest>
  {/snippet}
  {#snippet stage()}
    <Stage
      {playback}
      fighters={stageFighters(match, act)}
      strikes={stageStrikes(match, timeline, act)}
    />
    {#if playback.position < REVEAL_MS}
      <Reveal environment={match.setup.environment} share={playback.position / REVEAL_MS} />
    {:else if tip}
      <div class="tip">{@render tip()}</div>
    {/if}
  {/snippet}
  {#snippet aside(side)}
    {const { hero, factors } = $derived(match.fighters[side][slot])}
    <ul class="factors" aria-label="Factors on {players[side]}’s {hero.name}">
      {#each factors as factor (factor)}<li><FactorChip {factor} framed /></li>{/each}
    </ul>
  {/snippet}
  {#snippet bench()}<Bench {players} teams={match.setup.teams} {now} />{/snippet}
  {#snippet controls()}
    <TickTrack {players} {match} {timeline} {playback} />
    <Transport {playback}>
      <p class="clock" role="timer">
        <span class="caps">Tick</span> <b class="display">{formatTick(tick)}</b>
      </p>
    </Transport>
  {/snippet}
  {#snippet log()}
    <BattleLog {playback} entries={logEntries(match, timeline)} {onleave} />
  {/snippet}
</FightLayout>

<style>
  .environment > :global(*) {
    flex-direction: column;
    gap: 0;
    font-weight: 800;
  }
  .factors {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.375rem;
  }
  .tip {
    position: absolute;
    inset: auto 0 0;
    width: min(42rem, 100%);
    container: tip / inline-size;
    margin-inline: auto;
  }
  .clock {
    height: 2.4rem;
    white-space: nowrap;
    contain: strict;
    will-change: transform;
  }
  .clock b {
    color: var(--gold-hi);
    font-size: 1.9rem;
    font-variant-numeric: lining-nums tabular-nums;
  }
</style>

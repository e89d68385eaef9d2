<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Match } from '../../core/battle/match.ts';
  import { matchState } from '../../core/battle/state.ts';
  import type { PlaybackSpeed } from '../../core/players/settings.ts';
  import type { Sides } from '../../core/shared/sides.ts';
  import BattleLog from '../fight/BattleLog.svelte';
  import Crest from '../fight/Crest.svelte';
  import FightLayout from '../fight/FightLayout.svelte';
  import { countPassed } from '../fight/script.ts';
  import Stage from '../fight/Stage.svelte';
  import Transport from '../fight/Transport.svelte';
  import { usePlayback } from '../shell/playback.ts';
  import { announce } from '../ui/announce.ts';
  import ElementBadge from '../ui/ElementBadge.svelte';
  import FactorChip from '../ui/hero/FactorChip.svelte';
  import { t } from '../ui/text.ts';
  import Bench from './Bench.svelte';
  import HeroHeader from './HeroHeader.svelte';
  import { formatTick, logEntries, pairReport } from './narration.ts';
  import PowerFlashes from './PowerFlashes.svelte';
  import PowerIcons from './PowerIcons.svelte';
  import { usePowerLooks } from './powers.ts';
  import Reveal from './Reveal.svelte';
  import { stageFighters, stageStrikes } from './staging.ts';
  import TickTrack from './TickTrack.svelte';
  import { actAt, layOut, matchPositionAt, REVEAL_MS, tickAt } from './script.ts';

  interface Props {
    players: Sides<string>;
    match: Match;
    speed?: PlaybackSpeed | undefined;
    /** Stands on the stage. */
    tip?: Snippet;
    onend: () => void;
    onleave: () => void;
  }

  const { players, match, speed, tip, onend, onleave }: Props = $props();
  const lookOf = usePowerLooks();
  const script = $derived(layOut(match));
  const playback = usePlayback(
    () => script,
    untrack(() => speed),
  );

  // Each is derived on its own, so that a frame in which no blow lands redraws next to nothing.
  const act = $derived(actAt(script, playback.position));
  const point = $derived(matchPositionAt(script, Math.max(playback.readout, act.at)));
  const landed = $derived(point.landed);
  const over = $derived(point.over);
  const slot = $derived(act.pair.slot);
  const acted = $derived(countPassed(script.events, Math.max(playback.readout, act.at)));
  const events = $derived(script.events.slice(0, acted));
  const now = $derived(matchState({ ...match, events }, { slot, landed, over }));
  const tick = $derived(tickAt(script, playback.readout));
  const lastClosed = $derived(script.acts.findLast((one) => one.closesAt <= playback.position));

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
      <HeroHeader {match} post={{ side, slot }} {events} health={now.fighters[side][slot].health} />
    {/key}
  {/snippet}
  {#snippet crest()}
    <Crest label={t('battle.environment')}>
      <span class="environment">
        <ElementBadge element={match.setup.environment} size="3rem" />
      </span>
    </Crest>
  {/snippet}
  {#snippet stage()}
    <Stage
      {playback}
      fighters={stageFighters(match, act)}
      strikes={stageStrikes(match, script, act)}
    >
      {#if match.events.length > 0}<PowerFlashes
          {playback}
          {slot}
          events={script.events.filter((event) => event.slot === slot)}
        />{/if}
    </Stage>
    {#if playback.position < REVEAL_MS}
      <Reveal environment={match.setup.environment} share={playback.position / REVEAL_MS} />
    {:else if tip}
      <div class="tip">{@render tip()}</div>
    {/if}
  {/snippet}
  {#snippet aside(side)}
    {const { hero, factors } = $derived(match.fighters[side][slot])}
    <PowerIcons {match} post={{ side, slot }} />
    <ul
      class="factors"
      aria-label={t('battle.factors-on', { player: players[side], hero: hero.name })}
    >
      {#each factors as factor (factor)}<li><FactorChip {factor} /></li>{/each}
    </ul>
  {/snippet}
  {#snippet bench()}<Bench {players} {match} {now} />{/snippet}
  {#snippet controls()}
    <TickTrack {players} {match} {script} {playback} />
    <Transport {playback}>
      <p class="clock" role="timer">
        <span class="caps">{t('battle.tick')}</span> <b class="display">{formatTick(tick)}</b>
      </p>
    </Transport>
  {/snippet}
  {#snippet log()}
    <BattleLog {playback} entries={logEntries(players, match, script, lookOf)} {onleave} />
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

<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { DiceFight } from '../../../../../core/games/duel/dice/fights.ts';
  import { entrantOn } from '../../../../../core/games/duel/dice/game.ts';
  import { itemAt } from '../../../../../core/shared/lists.ts';
  import { bySide, type Sides } from '../../../../../core/shared/sides.ts';
  import type { Playback } from '../../../../fight/playback.svelte.ts';
  import { countPassed } from '../../../../fight/script.ts';
  import PlayerBadge from '../../../../players/PlayerBadge.svelte';
  import { announce } from '../../../../ui/announce.ts';
  import Panel from '../../../../ui/Panel.svelte';
  import { playSound } from '../../../../ui/sound/sound.ts';
  import DuelStage from '../../fight/DuelStage.svelte';
  import { looksOf } from '../../looks.ts';
  import { npcEmblem, specialText } from '../words.ts';
  import {
    CONFIRMED_MS,
    logEntries,
    narrate,
    stageFighters,
    stageStrikes,
    THROW_MS,
    type Beat,
  } from './beats.ts';
  import Board from './Board.svelte';
  import GaugesHeader from './GaugesHeader.svelte';
  import type { Hand } from './hand.svelte.ts';
  import { IN_TRAY, pipsOn, seatsOf } from './seating.ts';

  /** A fight of the Dice Duel at one position of its playback, live or replayed. */
  interface Props {
    fight: DiceFight;
    players: Sides<string>;
    beats: readonly Beat[];
    playback: Playback;
    /** The latest roll, once it lies before a player. */
    hand?: Hand | undefined;
    controls: Snippet;
    /** Stands in place of the dice. */
    verdict?: Snippet | undefined;
    onleave: () => void;
  }

  const { fight, players, beats, playback, hand, controls, verdict, onleave }: Props = $props();
  const { names, kinds } = $derived(fight.opening);
  const entrants = $derived(bySide((side) => entrantOn(fight.opening, side)));
  const looks = $derived(looksOf(entrants));
  const strikes = $derived(stageStrikes(beats, looks));
  const entries = $derived(logEntries(beats, names, looks));
  const coin = $derived(itemAt(beats, 0));
  const passed = $derived(countPassed(beats, playback.position));
  const beat = $derived(beats[passed - 1]);
  const fighters = $derived(stageFighters(looks, beat));

  const rolls = $derived(beats.filter((one) => one.type === 'roll'));
  const throws = $derived(countPassed(rolls, playback.position + THROW_MS));
  const thrown = $derived(rolls[throws - 1]);
  const flight = $derived(thrown ? Math.min(1, 1 - (thrown.at - playback.position) / THROW_MS) : 0);
  const placed = $derived(beats.filter((one) => one.type === 'placed')[throws - 1]);
  const isPlaced = $derived(placed !== undefined && placed.at <= playback.position);
  const seats = $derived(
    thrown && placed && (isPlaced || placed.at - thrown.at <= CONFIRMED_MS)
      ? seatsOf(thrown.roll, placed.placing)
      : (hand?.seats ?? IN_TRAY),
  );
  const { side: mover, gauges } = $derived(thrown ?? coin);

  $effect(() => {
    if (throws > 0 && untrack(() => flight < 1 && playback.running)) playSound('dice-roll');
  });

  // The stage sounds the blows and the death. What a skip leaps over is still told.
  let told = untrack(() => Math.max(0, passed - 1));
  $effect(() => {
    const count = passed;
    untrack(() => {
      for (const one of beats.slice(told, count)) {
        const line = narrate(one, names);
        if (line) announce(line);
      }
      told = count;
      if (beat?.type === 'coin') playSound('coin');
      if (beat?.type === 'placed') playSound(beat.fires ? 'charged' : 'die-placed');
      if (beat?.type === 'resisted') playSound('blocked');
      if (beat?.type === 'missed') playSound('missed-turn');
    });
  });
</script>

<DuelStage
  number={fight.opening.fight}
  {entrants}
  {playback}
  {fighters}
  {strikes}
  {entries}
  coin={throws === 0 ? coin : undefined}
  {controls}
  {onleave}
>
  {#snippet header(side)}
    <GaugesHeader
      {side}
      entrant={entrants[side]}
      color={looks[side].color}
      gauges={(beat ?? coin).gauges[side]}
      coming={hand && side === mover ? pipsOn(hand.roll, hand.seats).focus : 0}
    />
  {/snippet}
  {#snippet aside(side)}
    <Panel padding="var(--s2) var(--s4)" lit={throws > 0 && side === mover}>
      <p class="notes">
        <b class="display truncate" style:color={looks[side].color}>
          <PlayerBadge
            name={players[side]}
            emblem={npcEmblem(fight.latest.setup, side)}
            size="1.25em"
          />
        </b>
        <span class="soft">{specialText(kinds[side])}</span>
      </p>
    </Panel>
  {/snippet}
  {#snippet bench()}
    {#if verdict}
      {@render verdict()}
    {:else}
      {#key throws}
        <Board
          position={{ kinds, gauges, mover }}
          roll={thrown?.roll ?? null}
          color={looks[mover].color}
          {flight}
          {seats}
          {hand}
        />
      {/key}
    {/if}
  {/snippet}
</DuelStage>

<style>
  .notes {
    display: grid;
  }

  .notes b {
    font-size: var(--fs-name);
  }
</style>

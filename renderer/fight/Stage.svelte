<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { bySide, otherSide, SIDES, type Side, type Sides } from '../../core/shared/sides.ts';
  import type { SoundName } from '../ui/sound/effects.ts';
  import { playSound } from '../ui/sound/sound.ts';
  import DamageNumber from './DamageNumber.svelte';
  import Impact from './Impact.svelte';
  import { LUNGE_MS, WIND_UP_MS } from './motion.ts';
  import Platform from './Platform.svelte';
  import type { Playback } from './playback.svelte.ts';
  import StageFigure from './StageFigure.svelte';
  import {
    FLASH_GAP_MS,
    latestStrike,
    spaceOut,
    type StageFighter,
    type Strike,
  } from './strikes.ts';

  interface Props {
    playback: Playback;
    fighters: Sides<StageFighter>;
    /** The blows between these two, in order. */
    strikes: readonly Strike[];
    /** Drawn over the fighters, on a set of 82 by 40 em. */
    children?: Snippet;
  }

  const { playback, fighters, strikes, children }: Props = $props();

  const brisk = $derived(playback.brisk);
  /** Above normal speed, effects keep their real length, and fewer of them are shown. */
  const pace = $derived(playback.paused ? 1 : Math.max(1, playback.speed));
  const gap = $derived(playback.paused ? 0 : FLASH_GAP_MS * playback.speed);
  const shown = $derived(
    bySide((side) =>
      spaceOut(
        strikes.filter((one) => one.side === side),
        gap,
      ),
    ),
  );
  const flashing = $derived(
    new Set(
      spaceOut(
        [...shown.a, ...shown.b].sort((one, other) => one.at - other.at),
        gap,
      ),
    ),
  );

  function latest(side: Side, lookAhead = 0): Strike | undefined {
    return latestStrike(shown[side], playback.position + lookAhead * pace);
  }

  /** Once playback has ended, everything has come to rest. */
  function ageOf(at: number | undefined): number {
    const age = (playback.position - (at ?? Infinity)) / pace;
    return playback.ended && age >= 0 ? Infinity : age;
  }

  /** Plays a sound as its moment passes, and not when a seek leaps over it. */
  function soundAt(at: number | undefined, sound: SoundName): void {
    if (untrack(() => Math.abs(ageOf(at)) < WIND_UP_MS)) playSound(sound);
  }

  for (const side of SIDES) {
    const landed = $derived(latest(side));
    const isDown = $derived(playback.position >= (fighters[side].fellAt ?? Infinity));
    $effect(() => {
      if (landed) soundAt(landed.at, landed.effect.sound);
    });
    $effect(() => {
      if (isDown)
        soundAt(
          untrack(() => fighters[side].fellAt),
          'death',
        );
    });
  }
</script>

<div class="stage" aria-hidden="true">
  <div class="set">
    <Platform colors={bySide((side) => fighters[side].color)} />
    {#each SIDES as side (side)}
      {const fighter = $derived(fighters[side])}
      <StageFigure
        {side}
        {fighter}
        {brisk}
        ages={{
          entered: fighter.enteredAt === undefined ? Infinity : ageOf(fighter.enteredAt),
          striking: ageOf(latest(side, WIND_UP_MS)?.at),
          struck: ageOf(latest(otherSide(side))?.at),
          fell: ageOf(fighter.fellAt),
        }}
      />
    {/each}
    {#each SIDES as side (side)}
      {const flying = $derived(latest(side, LUNGE_MS))}
      {const landed = $derived(latest(side))}
      {#if flying}
        {#key playback.paused && flying}
          <div class={['blow', { held: playback.paused }]}>
            <Impact
              strike={flying}
              {brisk}
              age={flashing.has(flying) ? ageOf(flying.at) : Infinity}
            />
          </div>
        {/key}
      {/if}
      {#if landed}<DamageNumber {brisk} strike={landed} age={ageOf(landed.at)} />{/if}
    {/each}
    {@render children?.()}
  </div>
</div>

<style>
  .stage {
    container-type: size;
    position: relative;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  /* Everything on the set is measured in em, so that it scales as one picture. */
  .set {
    position: absolute;
    inset: auto 0 0;
    width: 82em;
    height: 40em;
    margin-inline: auto;
    font-size: min(100cqw / 82, 100cqh / 40);
  }
  .blow {
    position: absolute;
    inset: 0;
  }
  /* Stepping or dragging fast must not strobe: an impact waits until the position rests. */
  .held {
    animation: rest 340ms ease-in;
  }
  @keyframes rest {
    0%,
    85% {
      opacity: 0;
    }
  }
</style>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { Slot } from '../../core/battle/hero.ts';
  import { SIDES, type Side } from '../../core/shared/sides.ts';
  import type { Playback } from '../fight/playback.svelte.ts';
  import { countPassed } from '../fight/script.ts';
  import Figure from '../ui/Figure.svelte';
  import { playSound } from '../ui/sound/sound.ts';
  import { t } from '../ui/text.ts';
  import { formatAmount, helpsTarget, isSamePost, usePowerLooks } from './powers.ts';
  import type { TimedEvent } from './script.ts';

  /** A power that acts: its seal at the feet of its side's hero, and a ring round its target. */
  interface Props {
    playback: Playback;
    /** Those of the pair on stage. */
    events: readonly TimedEvent[];
    slot: Slot;
  }

  const { playback, events, slot }: Props = $props();

  const SHOWN_MS = 1300;
  const FADE_MS = 350;
  const RING_MS = 600;
  const MOST_SEALS = 3;

  const lookOf = usePowerLooks();
  /** Above normal speed, a seal stays as long as it takes to read. */
  const pace = $derived(playback.paused ? 1 : Math.max(1, playback.speed));
  const first = $derived(countPassed(events, playback.position - SHOWN_MS * pace));
  const passed = $derived(countPassed(events, playback.position));
  const recent = $derived(events.slice(first, passed));

  $effect(() => {
    if (passed > 0 && untrack(() => playback.running && recent.length > 0)) playSound('pick');
  });

  function ageOf({ at }: TimedEvent): number {
    return (playback.position - at) / pace;
  }

  /** A power that acts again keeps its seal, so that nothing blinks. */
  function sealsOf(side: Side): [string, TimedEvent][] {
    const own = recent.filter(({ owner }) => owner.side === side);
    return [...new Map(own.map((one) => [`${one.source} ${one.kind}`, one]))].slice(-MOST_SEALS);
  }
</script>

{#each SIDES as side (side)}
  {const felt = $derived(recent.findLast(({ target }) => isSamePost(target, { side, slot })))}
  <div class="fighter {side}">
    {#if felt && !playback.brisk}
      {const spread = $derived(Math.min(1, ageOf(felt) / RING_MS))}
      <div
        class="ring"
        style:color={lookOf(felt.source, felt.owner).color}
        style:opacity={1 - spread}
        style:transform="scale({helpsTarget(felt) ? 0.9 + spread / 5 : 1.05 - spread / 5})"
      ></div>
    {/if}
    {#each sealsOf(side) as [key, event] (key)}
      {const { name, icon, color } = $derived(lookOf(event.source, event.owner))}
      <div
        class="seal"
        style:color
        style:opacity={Math.min(1, (SHOWN_MS - ageOf(event)) / FADE_MS)}
      >
        <span class="icon"><Figure path={icon} {color} /></span>
        <b class="display truncate">{name}</b>
        <span class="effect">
          {t(`battle.event.${event.kind}`, { amount: formatAmount(event) })}
        </span>
      </div>
    {/each}
  </div>
{/each}

<style>
  .fighter {
    position: absolute;
    top: 0.6em;
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    gap: 0.5em;
    width: 34em;
    height: 34em;
  }

  .a {
    left: 1.8em;
  }

  .b {
    right: 1.8em;
  }

  .ring {
    position: absolute;
    inset: 0;
    border: 0.5em solid;
    border-radius: var(--r-round);
    background: radial-gradient(closest-side, transparent 72%, currentcolor 135%);
    will-change: transform, opacity;
  }

  .seal {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.4em;
    max-width: 115%;
    padding: 0.15em 0.8em 0.15em 0.3em;
    border: 0.1em solid;
    border-radius: var(--r-round);
    background: var(--lacquer-fill);
    box-shadow: var(--shadow-card);
    font-size: max(var(--fs-body), 1.9em);
    white-space: nowrap;
    will-change: opacity;
  }

  .icon {
    display: flex;
    flex: none;
    width: 1.9em;
    height: 1.9em;
  }

  b {
    font-size: 1.15em;
  }

  .effect {
    color: var(--text);
    font-weight: 700;
  }
</style>

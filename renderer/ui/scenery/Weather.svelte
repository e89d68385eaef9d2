<script lang="ts">
  import { range } from '../../../core/shared/lists.ts';
  import { shakyHand } from './brush.ts';
  import type { WeatherKind } from './scenes.ts';

  interface Props {
    kind: WeatherKind;
  }

  /** How far a speck drifts, in hundredths of the scene, and in how many seconds. */
  const DRIFTS: Record<WeatherKind, { across: number; down: number; seconds: number }> = {
    embers: { across: 7, down: -38, seconds: 6 },
    leaves: { across: -18, down: 42, seconds: 8 },
    dust: { across: 34, down: -4, seconds: 5 },
    snow: { across: -9, down: 44, seconds: 7 },
    rain: { across: -7, down: 46, seconds: 1 },
    drips: { across: 0, down: 46, seconds: 2 },
    fireflies: { across: 4, down: -7, seconds: 6 },
  };
  const SPECKS = 14;
  /** All specks move on the same frames, so with no GPU the frames between them cost nothing. */
  const STEPS_PER_SECOND = 30;

  const { kind }: Props = $props();
  /** Behind another window, the weather stands still and costs nothing. */
  let behind = $state(false);

  function stepped(steps: number, headStart: number): string {
    return `${steps / STEPS_PER_SECOND}s steps(${steps}) ${-headStart / STEPS_PER_SECOND}s`;
  }

  const specks = $derived.by(() => {
    const { across, down, seconds } = DRIFTS[kind];
    const between = shakyHand(across, down);
    return range(SPECKS).map((index) => {
      const half = Math.round((seconds * between(0.8, 1.4) * STEPS_PER_SECOND) / 2);
      const head = Math.round(between(0, half * 2));
      return {
        left: `${((index + between(0, 1)) / SPECKS) * 96 + 2 - across / 2}%`,
        top: `${between(24, 48) - down / 2}%`,
        size: `${between(0.6, 1.2)}rem`,
        drift: `translate(${across * between(0.7, 1.3)}cqw, ${down}cqh)`,
        timing: stepped(half * 2, head),
        halfTiming: stepped(half, head),
      };
    });
  });
</script>

<svelte:window onblur={() => (behind = true)} onfocus={() => (behind = false)} />

{#each specks as { left, top, size, drift, timing, halfTiming } (left)}
  <i
    class={[kind, { behind }]}
    style:left
    style:top
    style:font-size={size}
    style:--drift={drift}
    style:--timing={timing}
    style:--half-timing={halfTiming}
  ></i>
{/each}

<style>
  i {
    position: absolute;
    border-radius: 50%;
    animation:
      drift var(--timing) infinite,
      glimmer var(--half-timing) infinite alternate;
  }

  .behind {
    animation-play-state: paused;
  }

  :global(html[data-motion='reduced']) i {
    display: none;
  }

  .embers {
    width: 0.25em;
    height: 0.45em;
    background: linear-gradient(#ffe7ad, #ff7a30);
  }

  .leaves {
    width: 0.9em;
    height: 0.5em;
    border-radius: 100% 0;
    background: linear-gradient(#c4ec8a, #4f9f4a);
    --spin: 420deg;
  }

  .dust {
    width: 2.6em;
    height: 0.16em;
    background: linear-gradient(90deg, transparent, #ffdf9ccc);
  }

  .snow {
    width: 0.4em;
    height: 0.4em;
    background: #eef4ff;
  }

  .rain {
    width: 2px;
    height: 3em;
    background: linear-gradient(transparent, #bfe2ffaa);
    --lean: 13deg;
  }

  .drips {
    width: 0.2em;
    height: 0.7em;
    background: linear-gradient(transparent, #9fe8e0);
  }

  .fireflies {
    width: 1.1em;
    height: 1.1em;
    background: radial-gradient(closest-side, #fff8c4 18%, #ffe27a55 32%, transparent);
  }

  @keyframes drift {
    from {
      transform: translate(0, 0) rotate(var(--lean, 0deg));
    }
    to {
      transform: var(--drift) rotate(var(--spin, var(--lean, 0deg)));
    }
  }

  @keyframes glimmer {
    from {
      opacity: 0;
    }
  }
</style>

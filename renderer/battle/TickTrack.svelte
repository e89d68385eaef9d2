<script lang="ts">
  import type { Match } from '../../core/battle/match.ts';
  import { SIDES, type Side, type Sides } from '../../core/shared/sides.ts';
  import type { Playback } from '../fight/playback.svelte.ts';
  import Scrubber from '../fight/Scrubber.svelte';
  import { t } from '../ui/text.ts';
  import { elementColor, pairOutcome } from './narration.ts';
  import { positionOfTick, tickAt, type Act, type BattleScript } from './script.ts';

  /** The match's clock up to the limit, so that the track's length does not give away the end. */
  interface Props {
    players: Sides<string>;
    match: Match;
    script: BattleScript;
    playback: Playback;
  }

  const { players, match, script, playback }: Props = $props();
  const WIDTH = 800;
  const LANE_TOPS = { a: 3, b: 13 };
  const { limit, teams } = $derived(match.setup);

  /** Blows too close to tell apart share a mark. */
  function marks({ pair }: Act, side: Side): string {
    const places = match.blows
      .filter((blow) => blow.slot === pair.slot && blow.side === side)
      .map((blow) => Math.max(2, Math.floor((blow.tick / limit) * WIDTH) - 1));
    return [...new Set(places)].map((x) => `M${x} ${LANE_TOPS[side]}v4`).join('');
  }

  function percent(ticks: number): string {
    return `${(ticks / limit) * 100}%`;
  }
</script>

<div class="clock soft">
  <div class="pairs" aria-hidden="true">
    {#each script.acts as { pair, at, closesAt } (pair)}
      {const name = $derived(t('battle.pair', { number: pair.slot + 1 }))}
      {#if playback.position >= closesAt}
        {const caption = $derived(`${name} · ${pairOutcome(players, match, pair)}`)}
        <span class="truncate" title={caption} style:width={percent(pair.closed - pair.opened)}>
          {caption}
        </span>
      {:else if playback.position >= at}
        <b class="truncate" title={name}>{name}</b>
      {/if}
    {/each}
  </div>
  <div class="names" aria-hidden="true">
    {#each SIDES as side (side)}<span class="truncate" title={players[side]}>
        {players[side]}
      </span>{/each}
  </div>
  <Scrubber
    {playback}
    share={tickAt(script, playback.position) / limit}
    positionAt={(share) => positionOfTick(script, share * limit)}
  >
    <svg viewBox="0 0 {WIDTH} 20" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 10H{WIDTH}" stroke="var(--gold-line)" opacity="0.4" />
      {#each script.acts as act (act)}
        <path d="M{(act.pair.opened / limit) * WIDTH} 0V20" stroke="var(--gold)" />
        {#each SIDES as side (side)}
          <path
            class="blows"
            d={marks(act, side)}
            stroke={elementColor(teams[side][act.pair.slot].element)}
          />
        {/each}
      {/each}
    </svg>
  </Scrubber>
  <div class="scale">
    {#each [0, 1, 2, 3] as quarter (quarter)}<span>{(limit * quarter) / 4}</span>{/each}
    <span class="limit">{t('battle.limit', { limit })}</span>
  </div>
</div>

<style>
  .clock {
    display: grid;
    flex: 1;
    grid-template: 1.6rem minmax(0, 1fr) 1.4rem / fit-content(8rem) minmax(0, 1fr);
    column-gap: 0.625rem;
    min-height: 0;
  }
  .pairs,
  .scale {
    position: relative;
    display: flex;
    grid-column: 2;
  }
  .pairs > * {
    text-indent: var(--s1);
  }
  .pairs span {
    flex: none;
  }
  b {
    color: var(--gold-hi);
  }
  .names {
    display: grid;
    grid-column: 1;
    align-items: center;
    line-height: 1.2;
    text-align: right;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  .blows {
    stroke-width: 0.19rem;
    stroke-linecap: round;
  }
  .scale {
    align-items: end;
    background: repeating-linear-gradient(to right, var(--gold-line) 0 1px, transparent 1px 5%)
      top / 100% 0.2rem no-repeat;
    line-height: 1.15;
  }
  .scale span:not(.limit) {
    width: 25%;
  }
  .scale span:not(:first-child, .limit) {
    translate: -0.9em;
  }
  .limit {
    position: absolute;
    right: 0;
  }
  @container app (max-height: 45rem) {
    .clock {
      grid-template-rows: 1.45rem minmax(0, 1fr) 1.25rem;
    }
  }
</style>

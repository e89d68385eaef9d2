<script module lang="ts">
  export interface Spot {
    readonly row: number;
    readonly lane: number;
  }
</script>

<script lang="ts">
  import banner from 'game-icon:flying-flag';
  import { lanesAhead, reachableLanes } from '../../../../core/games/campaign/map.ts';
  import type { CampaignState } from '../../../../core/games/campaign/state.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import ElementBadge from '../../../ui/ElementBadge.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import FretFrame from '../../../ui/FretFrame.svelte';
  import Kbd from '../../../ui/Kbd.svelte';
  import { shakyHand, type Point } from '../../../ui/scenery/brush.ts';
  import { t } from '../../../ui/text.ts';
  import { BOSS_FIGURES, STOP_ICONS } from '../art.ts';
  import { STOP_COLORS } from '../looks.ts';
  import { MAP, paintLand } from './lands.ts';

  interface Props {
    state: CampaignState;
    selected: Spot;
    /** `again` is true for a press on the stop that is selected already. */
    onselect: (spot: Spot, again: boolean) => void;
  }

  const START: Point = [48, 310];

  const { state, selected, onselect }: Props = $props();
  const { map, path } = $derived(state);
  const house = $derived(itemAt(state.houses, state.act));
  const reachable = $derived(reachableLanes(state));

  function placeOf({ row, lane }: Spot): Point {
    if (row < 0) return START;
    if (row === map.length - 1) return [900, 305];
    const between = shakyHand(row + 1, lane + 1, state.act + 1);
    return [185 + row * 178 + between(-16, 16), 115 + lane * 185 + between(-12, 12)];
  }

  const spots = $derived(
    map.flatMap((stops, row) => stops.map((stop, lane) => ({ row, lane, stop }))),
  );
  const land = $derived(paintLand(house, [START, ...spots.map(placeOf)]));
  const here = $derived({ row: path.length - 1, lane: path.at(-1) ?? 0 });
  const isOpen = ({ row, lane }: Spot): boolean => reachable[row]?.includes(lane) ?? false;
  const isVisited = ({ row, lane }: Spot): boolean => row < 0 || path[row] === lane;

  const roads = $derived(
    [
      { row: -1, lane: 0, next: itemAt(map, 0).map((_, lane) => lane) },
      ...spots.map(({ stop, ...spot }) => ({ ...spot, next: stop.next })),
    ].flatMap((from) => {
      const isHere = from.row === here.row && from.lane === here.lane;
      return (isHere ? lanesAhead(state) : from.next).map((lane) => {
        const to = { row: from.row + 1, lane };
        const [[x1, y1], [x2, y2]] = [placeOf(from), placeOf(to)];
        const middle = (x1 + x2) / 2;
        const open = (isHere || isOpen(from)) && isOpen(to) ? 'open' : 'closed';
        return {
          d: `M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}`,
          kind: isHere ? 'next' : isVisited(from) && isVisited(to) ? 'walked' : open,
        };
      });
    }),
  );

  const at = ([x, y]: Point): string =>
    `left: ${(x / MAP.width) * 100}%; top: ${(y / MAP.height) * 100}%`;

  function standingOf(spot: Spot): 'visited' | 'next' | 'open' | 'closed' {
    if (isVisited(spot)) return 'visited';
    if (!isOpen(spot)) return 'closed';
    return spot.row === path.length ? 'next' : 'open';
  }
</script>

<div
  class="land"
  role="group"
  aria-label={t('campaign.map')}
  style:background="radial-gradient(at 45% 50%, {land.ground[0]}, {land.ground[1]} 95%)"
>
  <svg viewBox="0 0 {MAP.width} {MAP.height}" preserveAspectRatio="none" aria-hidden="true">
    {#each land.layers as { d, fill = 'none', stroke }, index (index)}<path
        {d}
        {fill}
        {stroke}
      />{/each}
    {#each roads as { d, kind }, index (index)}
      <g class="road {kind}"><path class="bed" {d} /><path class="track" {d} /></g>
    {/each}
  </svg>
  {#each spots as { stop, ...spot } (`${spot.row}:${spot.lane}`)}
    {const standing = $derived(standingOf(spot))}
    {const chosen = $derived(spot.row === selected.row && spot.lane === selected.lane)}
    {const name = $derived(t(`campaign-terms.stop.${stop.kind}.name`))}
    {const boss = $derived(stop.encounter?.boss)}
    <button
      type="button"
      class={['stop', standing, { boss }]}
      style={at(placeOf(spot))}
      aria-pressed={chosen}
      aria-label={t('campaign.map.stop', {
        name,
        row: spot.row + 1,
        lane: spot.lane + 1,
        standing,
      })}
      data-passes-enter={chosen || undefined}
      onclick={() => onselect(spot, chosen)}
    >
      <span class="medal">
        <Figure
          path={boss ? BOSS_FIGURES[boss] : STOP_ICONS[stop.kind]}
          color={STOP_COLORS[stop.kind]}
          size="76%"
          spent={standing === 'closed' || standing === 'visited'}
        />
        {#if standing === 'next'}<span class="key"><Kbd key={`${spot.lane + 1}`} /></span>{/if}
      </span>
      <span class="label">
        {name}
        {#if stop.encounter && isOpen(spot)}
          {#each stop.encounter.enemies as enemy (enemy)}
            <ElementBadge
              element={state.tables.heroes[enemy].element}
              name="hidden"
              size="0.75rem"
              plain
            />
          {/each}
        {/if}
      </span>
    </button>
  {/each}
  <span class="warband" style={at(placeOf(here))}>
    <Figure path={banner} color="var(--cinnabar)" label={t('campaign.map.here')} />
  </span>
  <FretFrame />
</div>

<style>
  .land {
    position: relative;
    overflow: clip;
    border-radius: var(--r-card);
    box-shadow: var(--shadow-card);
  }

  .land > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    stroke-linejoin: round;
    stroke-width: 1.5;
  }

  .road path {
    fill: none;
    stroke-linecap: round;
  }

  .bed {
    stroke: #0e0807b3;
    stroke-width: 10;
  }

  .track {
    stroke: var(--parchment);
    stroke-dasharray: 7 10;
    stroke-width: 4;
  }

  .road.closed {
    opacity: 0.3;
  }

  .road.next .track {
    stroke: var(--gold-hi);
    stroke-dasharray: none;
    stroke-width: 5;
  }

  .walked .track {
    stroke: #e5482f;
    stroke-dasharray: none;
  }

  .stop {
    --size: 3.25rem;
    position: absolute;
    display: grid;
    justify-items: center;
    border-radius: var(--r-card);
    translate: -50% calc(var(--size) / -2);
  }

  .boss {
    --size: 6rem;
  }

  .medal {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border: 2px solid var(--gold-line);
    border-radius: var(--r-round);
    background: radial-gradient(var(--lacquer-hi), var(--ink));
    box-shadow: var(--shadow-card);
    transition: scale var(--t-hover) var(--ease-pop);
  }

  .boss .medal {
    background: radial-gradient(var(--cinnabar), var(--ink));
  }

  .stop.next .medal {
    border-color: var(--gold-hi);
  }

  .stop:hover .medal {
    scale: 1.08;
  }

  [aria-pressed='true'] .medal {
    background: radial-gradient(var(--cinnabar), var(--cinnabar-lo));
    box-shadow: var(--shadow-chosen);
    scale: 1.14;
  }

  .stop.closed .medal {
    scale: 0.8;
  }

  .key {
    position: absolute;
    top: -0.375rem;
    left: -0.625rem;
    display: grid;
    border-radius: var(--r-chip);
    background: var(--ink);
  }

  .label {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.125rem;
    margin-top: 0.125rem;
    padding: 0 var(--s2);
    border-radius: var(--r-chip);
    background: var(--ink);
    font-weight: 600;
    white-space: nowrap;
  }

  .stop.closed .label,
  .visited .label {
    color: var(--text-soft);
    font-weight: 450;
  }

  .warband {
    position: absolute;
    width: 3.25rem;
    height: 3.25rem;
    pointer-events: none;
    translate: -25% -90%;
    animation: plant var(--t-trail) var(--ease-pop);
  }

  @keyframes plant {
    from {
      transform: translateY(-1.25rem);
    }
  }
</style>

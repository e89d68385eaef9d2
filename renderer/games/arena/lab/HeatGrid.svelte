<script lang="ts">
  import { tick } from 'svelte';
  import type { Race } from '../../../../core/battle/race.ts';
  import type { Hero, Team } from '../../../../core/battle/hero.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import type { Sides } from '../../../../core/shared/sides.ts';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import { t } from '../../../ui/text.ts';
  import { explainRace, formatMargin } from './race-text.ts';

  /** One page of the heat map. It is one stop for Tab, and the arrow keys move within it. */
  interface Props {
    heroes: readonly Hero[];
    /** The places in the list of its rows (side A) and its columns (side B). */
    page: Sides<readonly number[]>;
    /** The rows and columns of a full page. The last page may have fewer. */
    size: number;
    cursor: Sides<number>;
    raceAt: (cell: Sides<number>) => Race;
    /** Their pairs are ringed. */
    teams: Sides<Team>;
    onmove: (cell: Sides<number>) => void;
  }

  const { heroes, page, size, cursor, raceAt, teams, onmove }: Props = $props();
  /** A margin from which the color grows no deeper. */
  const DEEPEST = 50;
  let table = $state<HTMLElement>();

  // The focus goes along with the cursor, whatever moves it, also to another page.
  $effect.pre(() => {
    const { a, b } = cursor;
    if (table?.contains(document.activeElement)) void tick().then(() => focus({ a, b }));
  });

  function moveByKey(event: KeyboardEvent): void {
    const { a, b } = cursor;
    const cell = new Map([
      ['ArrowUp', { a: a - 1, b }],
      ['ArrowDown', { a: a + 1, b }],
      ['ArrowLeft', { a, b: b - 1 }],
      ['ArrowRight', { a, b: b + 1 }],
      ['PageUp', { a: a - size, b }],
      ['PageDown', { a: a + size, b }],
      ['Home', { a, b: 0 }],
      ['End', { a, b: Infinity }],
    ]).get(event.key);
    if (!cell) return;
    event.preventDefault();
    onmove(cell);
  }

  export function focus({ a, b } = cursor): void {
    table?.querySelector<HTMLElement>(`[data-cell="${a} ${b}"]`)?.focus();
  }

  function isFielded({ fighters }: Race): boolean {
    return teams.a.some(
      (hero, slot) => hero === fighters.a.hero && teams.b[slot] === fighters.b.hero,
    );
  }
</script>

{#snippet head(scope: 'row' | 'col', index: number)}
  {const hero = $derived(itemAt(heroes, index))}
  <th {scope} title={hero.name} class={{ lit: index === cursor[scope === 'row' ? 'a' : 'b'] }}>
    <HeroPortrait {hero} size="var(--portrait)" /><span class="sr-only">{hero.name}</span>
  </th>
{/snippet}

<div class="room">
  <table
    bind:this={table}
    role="grid"
    style:width="{(100 * (page.b.length + 1)) / (size + 1)}%"
    style:height="{(100 * (page.a.length + 1)) / (size + 1)}%"
    aria-label={t('lab.map.label')}
    onkeydown={moveByKey}
  >
    <thead>
      <tr>
        <th scope="col"><span class="sr-only">{t('lab.map.corner')}</span></th>
        {#each page.b as b (b)}{@render head('col', b)}{/each}
      </tr>
    </thead>
    <tbody>
      {#each page.a as a (a)}
        <tr>
          {@render head('row', a)}
          {#each page.b as b (b)}
            {const race = $derived(raceAt({ a, b }))}
            {const chosen = $derived(a === cursor.a && b === cursor.b)}
            <td
              class={['display', race.end, { fielded: isFielded(race) }]}
              style:--depth={Math.sqrt(Math.min(1, Math.abs(race.margin) / DEEPEST))}
              title={explainRace(race)}
              data-cell="{a} {b}"
              aria-selected={chosen}
              tabindex={chosen ? 0 : -1}
              onfocus={() => !chosen && onmove({ a, b })}
            >
              {formatMargin(race)}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .room {
    container-type: size;
    flex: 1;
  }
  table {
    --portrait: calc(min(100cqw, 100cqh) / 11 - 3px);
    border-spacing: 1px;
    border-collapse: separate;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0;
    border-radius: var(--r-chip);
    text-align: center;
    white-space: nowrap;
  }
  th > :global(:first-child) {
    display: block;
    margin: auto;
  }
  .lit > :global(:first-child) {
    outline: 2px solid var(--gold-hi);
  }
  td {
    --heat: var(--lacquer-hi);
    background: color-mix(in srgb, var(--heat) calc(12% + var(--depth) * 88%), var(--lacquer-hi));
    font-size: clamp(var(--fs-body), 3.8cqw, var(--fs-name));
    outline-offset: -1px;
    cursor: pointer;
  }
  .won {
    --heat: #17753c;
  }
  .lost {
    --heat: #b92c19;
  }
  .fielded {
    outline: 2px dotted var(--gold-hi);
    outline-offset: -2px;
  }
  td:hover,
  [aria-selected='true'] {
    box-shadow: inset 0 0 0 2px var(--gold-hi);
  }
  td:focus-visible {
    position: relative;
    outline: var(--focus-ring);
  }
</style>

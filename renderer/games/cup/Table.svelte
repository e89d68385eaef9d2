<script lang="ts">
  import { CUP_RULES, winnerOf, type Fixture } from '../../../core/games/cup/fixtures.ts';
  import { meets, tableOf } from '../../../core/games/cup/standings.ts';
  import { itemAt, range } from '../../../core/shared/lists.ts';
  import PlayerBadge from '../../players/PlayerBadge.svelte';
  import { scrollable } from '../../ui/focus.ts';
  import Panel from '../../ui/Panel.svelte';
  import { t } from '../../ui/text.ts';
  import FixtureCard from './FixtureCard.svelte';
  import type { Face } from './words.ts';

  interface Props {
    fixtures: readonly Fixture[];
    faces: readonly Face[];
    next: Fixture | undefined;
  }

  const { fixtures, faces, next }: Props = $props();
  const rows = $derived(tableOf(range(faces.length), fixtures));
  const playOff = $derived(fixtures.filter(({ stage, bye }) => stage === 'play-off' && !bye));
  function resultOf(entrant: number, other: number): 'win' | 'draw' | 'loss' | 'next' | 'open' {
    const fixture = fixtures.find((one) => meets(one, entrant) && meets(one, other));
    if (!fixture || fixture.verdict === null) return fixture === next ? 'next' : 'open';
    if (fixture.verdict === 'draw') return 'draw';
    return winnerOf(fixture) === entrant ? 'win' : 'loss';
  }
</script>

<div class="tables">
  <div class={['table notched', { few: rows.length <= 5 }]}>
    <table aria-label={t('cup.table')}>
      <thead>
        <tr>
          <th class="place" scope="col"><span class="sr-only">{t('cup.table.place')}</span></th>
          <th class="caps name" scope="col">{t('cup.table.entrant')}</th>
          {#each rows as { entrant } (entrant)}
            {const face = $derived(itemAt(faces, entrant))}
            <th class="against" scope="col" title={face.name}>
              <PlayerBadge {...face} bare size="1.6em" /><span class="sr-only">{face.name}</span>
            </th>
          {/each}
          <th class="caps points" scope="col">{t('cup.table.points')}</th>
        </tr>
      </thead>
      <tbody>
        {#each rows as { entrant, place, points } (entrant)}
          {const face = $derived(itemAt(faces, entrant))}
          <tr class={{ leads: place === 1 && points > 0 }} style:--tone={face.emblem.color}>
            <td class="display gold">{place}</td>
            <th class="display name" scope="row"><PlayerBadge {...face} /></th>
            {#each rows as { entrant: other } (other)}
              {#if other === entrant}
                <td class="self"></td>
              {:else}
                {const result = $derived(resultOf(entrant, other))}
                <td>
                  <span class="mark {result}" role="img" aria-label={t(`cup.table.${result}`)}>
                    {#if result === 'loss'}{0}
                    {:else if result === 'win' || result === 'draw'}{CUP_RULES.points[result]}{/if}
                  </span>
                </td>
              {/if}
            {/each}
            <td class="display total">{points}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="soft">{t('cup.table.note', CUP_RULES.points)}</p>
  </div>
  {#if playOff.length > 0}
    <Panel heading={t('cup.stage.play-off')} style="flex: 0 0 15rem">
      <div class="play-off" {...scrollable} aria-label={t('cup.stage.play-off')}>
        {#each playOff as fixture, index (index)}
          <FixtureCard {fixture} {faces} isNext={fixture === next} />
        {/each}
      </div>
    </Panel>
  {/if}
</div>

<style>
  .tables {
    display: flex;
    gap: var(--s3);
    min-height: 0;
  }

  .few {
    --type: var(--fs-head);
    --mark: 2.75rem;
  }

  .table {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    align-items: center;
    gap: var(--s1);
    padding: var(--s3) var(--s4);
  }

  table {
    width: 100%;
    height: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: var(--type, var(--fs-name));
    text-align: center;
  }

  thead tr {
    height: 2.5rem;
  }

  tbody tr {
    border-top: var(--faint-line);
  }

  .leads {
    background: linear-gradient(90deg, color-mix(in srgb, var(--tone) 28%, transparent), #0000);
    color: var(--gold-hi);
  }

  .place {
    width: 2.5rem;
  }

  .name {
    width: 27%;
    text-align: left;
  }

  .points {
    width: 6rem;
  }

  .total {
    color: var(--gold-hi);
    font-size: 1.3em;
  }

  .self {
    background: repeating-linear-gradient(135deg, #8a6a3a26 0 2px, #0000 2px 8px);
  }

  .mark {
    display: grid;
    place-items: center;
    width: var(--mark, 1.875rem);
    height: var(--mark, 1.875rem);
    margin: auto;
    border: 1px dashed #8a6a3a88;
    border-radius: var(--r-round);
    font: 700 0.8em / 1 var(--font-ui);
  }

  .win {
    border: 0;
    background: var(--gold-fill);
    color: var(--ink);
  }

  .draw {
    border: 1px solid var(--gold);
    background: var(--lacquer-hi);
    color: var(--text);
  }

  .loss {
    border: 0;
    background: var(--ink);
    color: var(--text-soft);
  }

  .next {
    border: 0;
    background: var(--cinnabar);
    box-shadow: var(--shadow-chosen);
    scale: 0.7;
  }

  p {
    text-align: center;
  }

  .play-off {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s4);
    padding: var(--s2);
    overflow-y: auto;
  }
</style>

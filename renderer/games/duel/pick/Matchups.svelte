<script lang="ts">
  import type { ByKind } from '../../../../core/games/duel/analysis/odds.ts';
  import { KINDS, type Kind } from '../../../../core/games/duel/rules.ts';
  import type { Chance } from '../../../../core/shared/numbers.ts';
  import type { Sides } from '../../../../core/shared/sides.ts';
  import { formatChance } from '../../../ui/format.ts';
  import Panel from '../../../ui/Panel.svelte';
  import { t } from '../../../ui/text.ts';
  import CreatureIcon from '../CreatureIcon.svelte';
  import { kindName } from '../words.ts';

  interface Props {
    table: ByKind<ByKind<Chance>>;
    picked: Sides<Kind>;
  }

  const { table, picked }: Props = $props();

  function shade({ value }: Chance): string {
    const strength = Math.abs(value - 0.5) * 200;
    return `color-mix(in srgb, ${value > 0.5 ? '#1f5c31' : '#7a1f13'} ${strength}%, var(--lacquer-hi))`;
  }
</script>

{#snippet head(kind: Kind, scope: 'row' | 'col')}
  <th {scope} title={kindName(kind)}>
    <span class="figure"><CreatureIcon {kind} size="1.75rem" /></span>
    <span class="sr-only">{kindName(kind)}</span>
  </th>
{/snippet}

<Panel heading={t('duel.matchups.title')} padding="var(--s3)">
  {#snippet aside()}<span class="soft">{t('duel.matchups.note')}</span>{/snippet}
  <table class="tabular" aria-label={t('duel.matchups.table')}>
    <thead>
      <tr>
        <td></td>
        {#each KINDS as kind (kind)}{@render head(kind, 'col')}{/each}
      </tr>
    </thead>
    <tbody>
      {#each KINDS as row (row)}
        <tr>
          {@render head(row, 'row')}
          {#each KINDS as column (column)}
            <td
              aria-current={row === picked.a && column === picked.b}
              style:background={shade(table[row][column])}
            >
              {formatChance(table[row][column])}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Panel>

<style>
  table {
    flex: 1;
    width: 100%;
    border-collapse: separate;
    border-spacing: 2px;
    table-layout: fixed;
    text-align: center;
  }

  thead td {
    width: 1.875rem;
  }

  th,
  td {
    padding: 0;
    border-radius: var(--r-chip);
    letter-spacing: -0.04em;
  }

  .figure {
    display: flex;
    justify-content: center;
  }

  [aria-current='true'] {
    box-shadow: 0 0 0 2px var(--gold-hi);
    color: var(--gold-hi);
  }
</style>

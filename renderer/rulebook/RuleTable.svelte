<script lang="ts">
  import Figure from '../ui/Figure.svelte';
  import Panel from '../ui/Panel.svelte';

  interface Row {
    readonly figure: string;
    readonly color?: string;
    readonly name: string;
    readonly cells: readonly (string | number)[];
  }

  interface Props {
    heading: string;
    columns: readonly string[];
    rows: readonly Row[];
    note: string;
  }

  const { heading, columns, rows, note }: Props = $props();
</script>

<Panel {heading} level={3}>
  <table aria-label={heading}>
    <thead>
      <tr class="soft">
        {#each columns as column (column)}<th scope="col">{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { figure, color, name, cells } (name)}
        <tr>
          <th scope="row">
            <span class="display"><Figure path={figure} {color} size="2.25rem" />{name}</span>
          </th>
          {#each cells as cell, column (column)}<td>{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="soft">{note}</p>
</Panel>

<style>
  th,
  td {
    padding: var(--s1) var(--s3) var(--s1) 0;
    border-bottom: var(--faint-line);
    font-weight: inherit;
    text-align: start;
  }

  td {
    font-weight: 600;
  }

  span {
    display: flex;
    align-items: center;
    gap: var(--s2);
    font-size: 1.125rem;
    white-space: nowrap;
  }
</style>

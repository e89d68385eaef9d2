<script lang="ts">
  interface Props {
    /** The first stands over the rows' names. */
    columns: readonly string[];
    rows: readonly { readonly name: string; readonly cells: readonly string[] }[];
  }

  const { columns, rows }: Props = $props();
</script>

<table>
  <thead>
    <tr class="soft">
      {#each columns as column, index (index)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { name, cells }, row (row)}
      <tr>
        <th scope="row" class="truncate" title={name}>{name}</th>
        {#each cells as cell, index (index)}<td class="tabular">{cell}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th,
  td {
    padding: 0.125rem 0 0.125rem var(--s3);
    border-bottom: var(--faint-line);
    font-weight: inherit;
    text-align: end;
    white-space: nowrap;
  }
  th:first-child {
    width: 100%;
    max-width: 0;
    padding-left: 0;
    text-align: start;
  }
  td {
    color: var(--gold-hi);
    font-weight: 650;
  }
</style>

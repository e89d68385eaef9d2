<script lang="ts">
  import { untrack } from 'svelte';
  import { unplacedIn, type Columns } from '../../core/roster/columns.ts';
  import { fieldList, FIELDS, type Field } from '../../core/roster/fields.ts';
  import type { Table } from '../../core/roster/roster.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { GLYPHS } from '../ui/glyphs.ts';
  import Icon from '../ui/Icon.svelte';
  import { playSound } from '../ui/sound/sound.ts';
  import { t } from '../ui/text.ts';

  interface Props {
    table: Table;
    onname: (columns: Columns) => void;
    onclose: () => void;
  }

  const { table, onname, onclose }: Props = $props();
  const formId = $props.id();
  const given = untrack(() => firstColumns(table));
  /** What the player chose for each column, the latest last. */
  let choices = $state.raw([...given.entries()]);
  let hasTried = $state(false);
  const columns = $derived(given.map((_, index) => fieldOf(index)));
  const unplaced = $derived(unplacedIn(columns));
  const firstOpen = Math.max(0, given.indexOf(null));

  /** With an empty column at the end where a field may have none in the file. */
  function firstColumns({ headings, samples, columns: known }: Table): Columns {
    const width = Math.max(known.length, ...[headings, ...samples].map(({ length }) => length));
    const length = Math.max(width + Math.min(1, unplacedIn(known).length), FIELDS.length);
    return Array.from({ length }, (_, index) => known[index] ?? null);
  }

  function labelOf(field: Field): string {
    // A file's heading says "Speed" for what the screens call the wait.
    if (field === 'speed') return t('heroes.columns.speed');
    return field === 'name' || field === 'element'
      ? t(`heroes.editor.${field}`)
      : t(`common.stat.${field}`);
  }

  /** The latest column to ask for a field has it. An arrow key that only passes by takes nothing. */
  function fieldOf(index: number): Field | null {
    const field = choices.find(([column]) => column === index)?.[1] ?? null;
    return choices.findLast(([, chosen]) => chosen === field)?.[0] === index ? field : null;
  }

  function place(index: number, field: Field | null): void {
    choices = [...choices.filter(([column]) => column !== index), [index, field]];
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    hasTried = true;
    if (unplaced.length === 0) onname(columns);
    else playSound('error');
  }
</script>

<Dialog
  title={t('heroes.columns.title')}
  description={t('heroes.columns.text')}
  width="61rem"
  {onclose}
>
  <form id={formId} onsubmit={submit}>
    <table>
      <thead>
        <tr>
          {#each columns as field, index (index)}
            <th scope="col" class={{ placed: field }}>
              <span id="{formId}-{index}" class="heading display">
                {#if table.headings[index]}
                  <samp class="truncate" lang="en">{table.headings[index]}</samp>
                {:else}
                  {t('heroes.columns.number', { number: index + 1 })}
                {/if}
              </span>
              <select
                aria-labelledby="{formId}-{index}"
                data-autofocus={index === firstOpen || undefined}
                bind:value={() => field, (chosen) => place(index, chosen)}
              >
                <option value={null}>{t('heroes.columns.unused')}</option>
                {#each FIELDS as option (option)}<option value={option}>
                    {labelOf(option)}
                  </option>{/each}
              </select>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each table.samples as cells, row (row)}
          <tr>
            {#each columns as field, index (index)}
              <td class={field ? 'placed' : 'soft'}>
                <samp class="truncate" lang="en">{cells[index]}</samp>
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </form>
  {#snippet actions()}
    <p role="status" class={unplaced.length === 0 ? 'good' : hasTried ? 'bad' : 'gold'}>
      <Icon path={unplaced.length === 0 ? GLYPHS.check : GLYPHS.warning} />
      {unplaced.length === 0
        ? t('heroes.columns.complete')
        : t('heroes.columns.unplaced', { fields: fieldList(unplaced) })}
    </p>
    <Button onclick={onclose}>{t('common.cancel')}</Button>
    <Button variant="primary" type="submit" form={formId}>{t('heroes.columns.accept')}</Button>
  {/snippet}
</Dialog>

<style>
  form {
    overflow-x: scroll;
    border: var(--faint-line);
    background: var(--ground);
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: var(--s2);
    border: var(--faint-line);
    text-align: start;
  }

  samp {
    font: inherit;
    display: block;
    width: 0;
    min-width: 100%;
  }

  .heading {
    display: block;
    white-space: nowrap;
    margin-bottom: var(--s1);
    font-size: var(--fs-name);
  }

  .placed {
    background: var(--lacquer-hi);
  }

  select {
    width: 100%;
    min-width: max-content;
    height: 2.25rem;
    border: var(--hairline);
    border-radius: var(--r-chip);
    background: var(--ink);
    color: var(--text-soft);
    font: 650 var(--fs-body) var(--font-ui);
    cursor: pointer;
  }

  .placed select {
    border-color: var(--gold);
    color: var(--gold-hi);
  }

  p {
    flex: 1;
  }
</style>

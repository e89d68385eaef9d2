<script lang="ts">
  import quill from 'game-icon:quill-ink';
  import { VList } from 'virtua/svelte';
  import { isProblem, type Problem } from '../../../core/roster/roster.ts';
  import Button from '../../ui/Button.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { t } from '../../ui/text.ts';
  import { pressableRows } from '../../ui/virtual-list.ts';
  import HeroRow from '../HeroRow.svelte';
  import LineRow from '../LineRow.svelte';
  import type { PreviewGroup } from './preview.ts';

  interface Props {
    groups: readonly PreviewGroup[];
    onmend: (problem: Problem) => void;
  }

  const { groups, onmend }: Props = $props();
  const items = $derived(groups.flatMap((group) => group.rows.map((row) => ({ group, row }))));
</script>

<ul class="tally" aria-label={t('heroes.import.summary')}>
  {#each groups as { fate, tone, rows } (fate)}
    <li class={tone}>
      <Sentence
        key="heroes.import.tally"
        params={{ count: rows.length, fate: t(`heroes.fate.${fate}`) }}
      >
        {#snippet b(text)}<b class="display">{text}</b>{/snippet}
      </Sentence>
    </li>
  {/each}
</ul>
<div class="rows" style:--count={items.length}>
  <VList
    data={items}
    itemProps={pressableRows}
    tabindex={0}
    role="group"
    aria-label={t('heroes.import.changes')}
  >
    {#snippet children({ group, row }: (typeof items)[number])}
      {#snippet fate()}
        {#if 'remark' in row && isProblem(row.remark)}
          {const problem = $derived(row.remark)}
          <Button
            size="small"
            icon={quill}
            label={t('heroes.editor.mend', { line: problem.line })}
            onclick={() => onmend(problem)}
          >
            {t('heroes.mend')}
          </Button>
        {/if}
        <b class="fate {group.tone}">{t(`heroes.fate.${group.fate}`)}</b>
      {/snippet}
      <div class="row">
        {#if 'hero' in row}
          <HeroRow {...row} children={fate} />
        {:else}
          <LineRow {...row} refused={group.fate === 'refused'} children={fate} />
        {/if}
      </div>
    {/snippet}
  </VList>
</div>

<style>
  .tally {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--s5);
    font-weight: 600;
  }

  .tally b {
    font-size: var(--fs-head);
  }

  .rows {
    flex: 0 1 auto;
    height: min(calc(var(--count) * 3.75rem + 2px), 25rem);
    min-height: 3.75rem;
    border: var(--faint-line);
    background: var(--ground);
  }

  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: 3.75rem;
    padding: 0 var(--s3);
    border-bottom: var(--faint-line);
  }

  .fate {
    flex: none;
    min-width: 5.5rem;
    text-align: end;
  }
</style>

<script lang="ts">
  import brokenTablet from 'game-icon:broken-tablet';
  import { tick, untrack } from 'svelte';
  import type { Columns } from '../../../core/roster/columns.ts';
  import { unclearTableAt, type Problem, type Table } from '../../../core/roster/roster.ts';
  import { fitName, freeName } from '../../../core/roster/shelf.ts';
  import type { Failure } from '../../../core/shared/result.ts';
  import Button from '../../ui/Button.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { say, t } from '../../ui/text.ts';
  import { perform } from '../actions.ts';
  import ColumnsDialog from '../ColumnsDialog.svelte';
  import HeroEditor from '../editor/HeroEditor.svelte';
  import { roster } from '../roster.svelte.ts';
  import { nameOfRoster, shelf } from '../shelf.svelte.ts';
  import { shelving } from '../shelf/shelving.svelte.ts';
  import ImportPreview from './ImportPreview.svelte';
  import type { Offer } from './offer.svelte.ts';
  import { previewImport, type ImportMode } from './preview.ts';

  interface Props {
    offer: Offer;
    onclose: () => void;
  }

  const MODES = ['merge', 'replace', 'new'] as const;
  const EXAMPLE = 'Sniper;Fire;454;36;2;29';

  const { offer, onclose }: Props = $props();
  let mode = $state<ImportMode>('merge');
  let refusal = $state.raw<Failure | null>(null);
  let mending = $state.raw<Problem>();
  let naming = $state.raw(untrack(() => offer.unclearTable));
  let discarding = $state(false);
  let importing = false;

  const file = $derived(offer.file.ok ? offer.file.value : undefined);
  const heroes = $derived(file?.roster.heroes ?? []);
  const isEmpty = $derived(heroes.length === 0 && !file?.unread.size);
  const preview = $derived(file && !isEmpty ? previewImport(roster.heroes, file, mode) : undefined);

  function mend(problem: Problem): void {
    const table = unclearTableAt(file?.tables ?? [], problem.line);
    if (table) naming = table;
    else mending = problem;
  }

  function nameColumns(table: Table, columns: Columns): void {
    refusal = offer.nameColumns(table, columns);
    naming = undefined;
  }

  /** The next row to mend, if there is one: never Import, which a second Enter would press. */
  async function stopMending(): Promise<void> {
    mending = undefined;
    await tick();
    const rows = document.querySelector<HTMLElement>('[role=dialog] [role=group]');
    (rows?.querySelector('button') ?? rows)?.focus();
  }

  async function accept(): Promise<void> {
    if (importing) return;
    importing = true;
    const { name } = offer;
    const params = {
      count: heroes.length,
      refused: file?.roster.problems.length ?? 0,
    };
    const summary = (): string => t('heroes.done.imported', { ...params, file: name() });
    if (mode === 'new') {
      const wanted = fitName(name().replace(/\.\w{1,4}$/, ''));
      refusal = await shelving.create(freeName(wanted, shelf.rosters.map(nameOfRoster)), heroes);
      if (!refusal) roster.summarize(summary);
    } else {
      refusal = await perform(
        { kind: mode, heroes: [...heroes, ...(preview?.kept ?? [])] },
        summary,
      );
    }
    importing = false;
    if (!refusal) onclose();
  }

  function leave(): void {
    if (offer.isMended) discarding = true;
    else onclose();
  }
</script>

{#if naming}
  {const table = $derived(naming)}
  <ColumnsDialog
    {table}
    onname={(columns) => nameColumns(table, columns)}
    onclose={() => (naming = undefined)}
  />
{:else}
  <Dialog
    bind:open={() => true, leave}
    title={t('heroes.import.title', { file: offer.name() })}
    width={isEmpty ? '32rem' : '60rem'}
  >
    {#if preview}
      <ImportPreview groups={preview.groups} onmend={mend} />
      {#if preview.kept.length > 0}
        <p class="soft">{t('heroes.import.kept', { count: preview.kept.length })}</p>
      {/if}
    {:else}
      <EmptyState
        figure={brokenTablet}
        title={t('heroes.import.nothing')}
        text={offer.file.ok
          ? t('heroes.import.noHeroes', { example: EXAMPLE })
          : say(offer.file.error)}
      />
    {/if}
    {#if refusal}<p class="bad" role="alert">{say(refusal)}</p>{/if}
    {#snippet actions()}
      <div class="choices">
        {#if heroes.length > 0}
          <Segmented
            label={t('heroes.import.mode')}
            labelPlace="hidden"
            options={MODES.map((value) => ({ value, label: t(`heroes.import.${value}`) }))}
            bind:value={mode}
          />
        {/if}
        {#if offer.tables.length > 0}
          <Button
            variant="ghost"
            size="small"
            onclick={() => (naming = offer.unclearTable ?? offer.tables[0])}
          >
            {t('heroes.import.columns')}
          </Button>
        {/if}
      </div>
      {#if heroes.length > 0}
        <Button onclick={leave}>{t('common.cancel')}</Button>
        <Button variant="primary" autofocus={!offer.isMended} onclick={accept}>
          {t('heroes.import.accept', { count: heroes.length })}
        </Button>
      {:else}
        <Button autofocus onclick={leave}>{t('common.back')}</Button>
      {/if}
    {/snippet}
  </Dialog>
{/if}

{#if mending && file}
  <HeroEditor
    subject={{ kind: 'problem', problem: mending }}
    list={file.roster}
    onsave={({ edit }) => Promise.resolve(offer.edit(edit))}
    onclose={stopMending}
  />
{/if}
{#if discarding}
  <ConfirmDialog
    title={t('heroes.discard.title')}
    message={t('heroes.import.discard')}
    confirmLabel={t('heroes.discard.confirm')}
    cancelLabel={t('heroes.discard.cancel')}
    onconfirm={onclose}
    oncancel={() => (discarding = false)}
  />
{/if}

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--s2);
    margin-right: auto;
  }
</style>

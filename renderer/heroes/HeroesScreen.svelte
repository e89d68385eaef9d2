<script lang="ts">
  import barbute from 'game-icon:barbute';
  import backwardTime from 'game-icon:backward-time';
  import bookshelf from 'game-icon:bookshelf';
  import openChest from 'game-icon:open-chest';
  import padlock from 'game-icon:padlock';
  import scrollQuill from 'game-icon:scroll-quill';
  import { tick } from 'svelte';
  import { TEAM_SIZE, type Hero } from '../../core/battle/hero.ts';
  import type { FigureChoice } from '../../core/roster/list-state.ts';
  import { shelvedName } from '../../core/roster/shelf.ts';
  import { itemAt } from '../../core/shared/lists.ts';
  import type { Failure } from '../../core/shared/result.ts';
  import { goHome } from '../shell/navigation.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { showFigures } from '../ui/hero/hero-figures.svelte.ts';
  import StatLegend from '../ui/hero/StatLegend.svelte';
  import Icon from '../ui/Icon.svelte';
  import { useKeys } from '../ui/keys.svelte.ts';
  import ListDetail from '../ui/ListDetail.svelte';
  import Screen from '../ui/Screen.svelte';
  import { t } from '../ui/text.ts';
  import { perform } from './actions.ts';
  import BalanceBar from './balance/BalanceBar.svelte';
  import { isLocked, toggleLock } from './balance/locks.svelte.ts';
  import { watchViability } from './balance/viability.svelte.ts';
  import ViabilityMark from './balance/ViabilityMark.svelte';
  import ColumnsDialog from './ColumnsDialog.svelte';
  import type { Saving } from './editor/draft.svelte.ts';
  import HeroEditor from './editor/HeroEditor.svelte';
  import { deletionOf, entriesOf, filterEntries, type EntryFilter } from './entries.ts';
  import EntryDetail from './EntryDetail.svelte';
  import HeroRow from './HeroRow.svelte';
  import DropTarget from '../ui/DropTarget.svelte';
  import ImportDialog from './import/ImportDialog.svelte';
  import LineRow from './LineRow.svelte';
  import ListTools from './ListTools.svelte';
  import RestoreDialog from './RestoreDialog.svelte';
  import { roster } from './roster.svelte.ts';
  import { shelf } from './shelf.svelte.ts';
  import ShelfDialog from './shelf/ShelfDialog.svelte';
  import StatusBar from './StatusBar.svelte';
  import { Workshop } from './workshop.svelte.ts';

  const workshop = new Workshop();
  const viability = watchViability(() => roster.heroes);
  let query = $state('');
  let filter = $state<EntryFilter>('all');
  let frame = $state<HTMLElement>();
  let selected = $state(0);
  /** From then on the list must not take the focus each time it reappears. */
  let hasNarrowed = $state(false);

  const everything = $derived(entriesOf(roster.state));
  const entries = $derived(filterEntries(everything, filter, query));
  const chosen = $derived(entries[Math.min(selected, entries.length - 1)]);
  const subtitle = $derived.by(() => {
    const count = roster.heroes.length;
    if (!roster.loaded) return '';
    return count < TEAM_SIZE
      ? t('heroes.tooFew', { count: TEAM_SIZE })
      : t('heroes.count', { count });
  });

  void shelf.load();
  if (!shelf.has(roster.id)) void roster.open('own');
  showFigures(() => shelf.get(roster.id).figures);

  $effect.pre(() => {
    if (roster.id) showAll();
  });

  useKeys(() => [
    { keys: ['Enter', 'e'], label: t('heroes.key.edit'), run: () => workshop.open(chosen) },
    {
      keys: ['Delete'],
      label: t('heroes.key.delete'),
      means: deletionOf(chosen),
      run: deleteChosen,
    },
    { keys: ['d'], label: t('heroes.key.duplicate'), run: () => void duplicateChosen() },
    { keys: ['l'], label: t('heroes.key.lock'), run: lockChosen },
    { keys: ['r'], label: t('shelf.title'), run: workshop.openShelf },
    { keys: ['Ctrl+z'], label: t('heroes.undo'), run: workshop.undo },
    { keys: ['Ctrl+Shift+z', 'Ctrl+y'], label: t('heroes.redo'), run: workshop.redo },
    { keys: ['i'], label: t('heroes.key.import'), run: workshop.chooseImport },
  ]);

  function focusList(): void {
    frame?.querySelector<HTMLElement>('[role=listbox]')?.focus();
  }

  /** Enter then edits the hero on show, and does not press again whichever button had the focus. */
  async function closeDialog(): Promise<void> {
    workshop.close();
    await tick();
    focusList();
  }

  function deleteChosen(): void {
    workshop.remove(chosen);
    focusList();
  }

  function lockChosen(): void {
    if (chosen?.kind === 'hero') toggleLock(chosen.hero);
  }

  async function duplicateChosen(): Promise<void> {
    if (chosen?.kind !== 'hero') return;
    reveal(await workshop.duplicate(chosen.hero));
    focusList();
  }

  async function save(
    { hero, edit, summary }: Saving,
    figure?: FigureChoice,
  ): Promise<Failure | null> {
    const refusal = await perform(edit, summary, figure);
    if (!refusal) reveal(hero);
    return refusal;
  }

  function showAll(): void {
    query = '';
    filter = 'all';
    selected = 0;
  }

  function reveal({ name }: Hero): void {
    showAll();
    selected = Math.max(
      0,
      entries.findIndex((entry) => entry.kind === 'hero' && entry.hero.name === name),
    );
  }

  function onnarrow(): void {
    hasNarrowed = true;
    selected = 0;
  }
</script>

<Screen
  title={roster.id === 'own' ? t('heroes.title') : shelvedName(roster.id)}
  {subtitle}
  backLabel={t('common.home')}
  onback={goHome}
>
  {#snippet aside()}
    <Button size="small" icon={bookshelf} hint="R" onclick={workshop.openShelf}>
      {t('shelf.title')}
    </Button>
    <Button variant="ghost" size="small" icon={openChest} onclick={workshop.chooseImport}>
      {t('heroes.import')}
    </Button>
    <Button variant="ghost" size="small" icon={scrollQuill} onclick={workshop.exportList}>
      {t('heroes.export')}
    </Button>
    <Button variant="ghost" size="small" icon={backwardTime} onclick={workshop.offerRestore}>
      {t('heroes.restore')}
    </Button>
  {/snippet}
  {#if shelf.loaded}
    <div class="workshop" bind:this={frame}>
      <ListDetail
        label={t(roster.id === 'own' ? 'heroes.list' : 'heroes.title')}
        count={entries.length}
        rowHeight={3.25}
        columns="minmax(0, 1fr) var(--detail-width)"
        autofocus={!hasNarrowed}
        bind:selected
        onopen={() => workshop.open(chosen)}
      >
        {#snippet toolbar()}
          <ListTools bind:query bind:filter onadd={workshop.add} {onnarrow} onleave={focusList} />
        {/snippet}
        {#snippet aside()}<StatLegend />{/snippet}
        {#snippet row(index)}
          {const entry = $derived(itemAt(entries, index))}
          {#if entry.kind === 'hero'}
            <HeroRow hero={entry.hero} number={entry.number}>
              {#if isLocked(entry.hero)}<span class="lock">
                  <Icon path={padlock} color="var(--gold)" />
                  <span class="sr-only">{t('heroes.locked')}</span>
                </span>{/if}
              <ViabilityMark {viability} name={entry.hero.name} />
            </HeroRow>
          {:else}
            <LineRow
              remark={entry.kind === 'problem' ? entry.problem : entry.notice}
              refused={entry.kind === 'problem'}
            />
          {/if}
        {/snippet}
        {#snippet detail(index)}
          <EntryDetail
            entry={itemAt(entries, index)}
            onopen={() => workshop.open(chosen)}
            ondelete={deleteChosen}
            onduplicate={duplicateChosen}
          />
        {/snippet}
        {#snippet empty()}
          {#if query}
            <EmptyState
              figure={barbute}
              title={t('heroes.noMatch.title')}
              text={t('heroes.noMatch.text')}
            />
          {:else}
            <EmptyState
              figure={barbute}
              title={t('heroes.empty.title')}
              text={t('heroes.empty.text')}
            >
              <Button icon={backwardTime} onclick={workshop.offerRestore}>
                {t('heroes.empty.restore')}
              </Button>
            </EmptyState>
          {/if}
        {/snippet}
      </ListDetail>
      <StatusBar status={workshop.status} onundo={workshop.undo} onredo={workshop.redo}>
        <BalanceBar heroes={roster.heroes} {viability} onaccept={workshop.acceptBalance} />
      </StatusBar>
    </div>
  {/if}
</Screen>

<DropTarget
  title={t('heroes.drop.title')}
  text={t('heroes.drop.text')}
  enabled={workshop.dialog === null}
  ondrop={workshop.importDropped}
/>
{#if workshop.dialog?.kind === 'edit'}
  <HeroEditor
    subject={workshop.dialog.subject}
    list={roster.state}
    hasGallery
    onsave={save}
    onclose={closeDialog}
  />
{:else if workshop.dialog?.kind === 'columns'}
  {const { table } = $derived(workshop.dialog)}
  <ColumnsDialog
    {table}
    onname={(columns) => {
      workshop.nameColumns(table, columns);
      void closeDialog();
    }}
    onclose={closeDialog}
  />
{:else if workshop.dialog?.kind === 'import'}
  <ImportDialog offer={workshop.dialog.offer} onclose={closeDialog} />
{:else if workshop.dialog?.kind === 'shelf'}
  <ShelfDialog onimport={workshop.offerFiveHouses} onclose={closeDialog} />
{:else if workshop.dialog?.kind === 'restore'}
  <RestoreDialog onrestore={workshop.act} onclose={closeDialog} />
{/if}

<style>
  .workshop {
    --detail-width: clamp(16rem, 23cqw, 24rem);
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--s3);
    min-height: 0;
  }

  /* It lies in the gap before the mark, so that the columns stay in line. */
  .lock {
    position: relative;
    flex: none;
    width: 1rem;
    margin-inline: calc(-1rem - var(--s1)) calc(var(--s1) - var(--s3));
  }
</style>

<script lang="ts">
  import barbute from 'game-icon:barbute';
  import backwardTime from 'game-icon:backward-time';
  import openChest from 'game-icon:open-chest';
  import pagoda from 'game-icon:pagoda';
  import scrollQuill from 'game-icon:scroll-quill';
  import { TEAM_SIZE, type Hero } from '../../core/battle/hero.ts';
  import { planImport } from '../../core/roster/import.ts';
  import { itemAt } from '../../core/shared/lists.ts';
  import { go } from '../shell/navigation.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import StatLegend from '../ui/hero/StatLegend.svelte';
  import { useKeys } from '../ui/keys.svelte.ts';
  import ListDetail from '../ui/ListDetail.svelte';
  import Screen from '../ui/Screen.svelte';
  import BalanceBar from './balance/BalanceBar.svelte';
  import { watchViability } from './balance/viability.svelte.ts';
  import ViabilityMark from './balance/ViabilityMark.svelte';
  import HeroEditor from './editor/HeroEditor.svelte';
  import { entriesOf, filterEntries, type EntryFilter } from './entries.ts';
  import EntryDetail from './EntryDetail.svelte';
  import { countHeroes } from './hero-count.ts';
  import HeroRow from './HeroRow.svelte';
  import DropTarget from './import/DropTarget.svelte';
  import ImportDialog from './import/ImportDialog.svelte';
  import LineRow from './LineRow.svelte';
  import ListTools from './ListTools.svelte';
  import RestoreDialog from './RestoreDialog.svelte';
  import { roster } from './roster.svelte.ts';
  import StatusBar from './StatusBar.svelte';
  import { Workshop } from './workshop.svelte.ts';

  const workshop = new Workshop();
  const viability = watchViability(() => roster.heroes);
  let query = $state('');
  let filter = $state<EntryFilter>('all');
  let selected = $state(0);
  /** From then on the list must not take the focus each time it reappears. */
  let hasNarrowed = $state(false);

  const everything = $derived(entriesOf(roster.state));
  const entries = $derived(filterEntries(everything, filter, query));
  const chosen = $derived(entries[Math.min(selected, entries.length - 1)]);
  const subtitle = $derived.by(() => {
    const count = roster.heroes.length;
    if (!roster.loaded) return '';
    return count < TEAM_SIZE ? `The Arena needs ${countHeroes(TEAM_SIZE)}` : countHeroes(count);
  });

  void roster.load();

  useKeys(() => [
    { keys: ['Enter', 'e'], label: 'Edit the chosen hero', run: () => workshop.open(chosen) },
    { keys: ['Delete'], label: 'Delete the chosen hero', run: () => workshop.remove(chosen) },
    { keys: ['Ctrl+z'], label: 'Undo', run: workshop.undo },
    { keys: ['i'], label: 'Import a list', run: workshop.chooseImport },
  ]);

  function reveal({ name }: Hero): void {
    query = '';
    filter = 'all';
    selected = Math.max(
      0,
      entries.findIndex((entry) => entry.kind === 'hero' && entry.hero.name === name),
    );
  }

  function onnarrow(): void {
    hasNarrowed = true;
    selected = 0;
  }

  function acceptBalance(changed: readonly Hero[]): void {
    const changes = planImport(roster.heroes, changed).changed;
    workshop.act({ kind: 'change', changes }, `Balanced ${countHeroes(changes.length)}.`);
  }
</script>

<Screen title="Heroes" {subtitle} backLabel="Home" onback={() => go({ screen: 'home' })}>
  {#snippet aside()}
    <Button variant="ghost" size="small" icon={openChest} onclick={workshop.chooseImport}>
      Import
    </Button>
    <Button variant="ghost" size="small" icon={pagoda} onclick={workshop.offerFiveHouses}>
      Five Houses
    </Button>
    <Button variant="ghost" size="small" icon={scrollQuill} onclick={workshop.exportList}>
      Export
    </Button>
    <Button variant="ghost" size="small" icon={backwardTime} onclick={workshop.offerRestore}>
      Restore
    </Button>
  {/snippet}
  {#if roster.loaded}
    <div class="workshop">
      <ListDetail
        label="Your heroes"
        count={entries.length}
        rowHeight={3.25}
        columns="minmax(0, 1fr) var(--detail-width)"
        autofocus={!hasNarrowed}
        bind:selected
        onopen={() => workshop.open(chosen)}
      >
        {#snippet toolbar()}
          <ListTools bind:query bind:filter onadd={workshop.add} {onnarrow} />
        {/snippet}
        {#snippet aside()}<StatLegend />{/snippet}
        {#snippet row(index)}
          {const entry = $derived(itemAt(entries, index))}
          {#if entry.kind === 'hero'}
            <HeroRow hero={entry.hero} number={entry.number}>
              <ViabilityMark {viability} name={entry.hero.name} />
            </HeroRow>
          {:else}
            <LineRow remark={entry.kind === 'problem' ? entry.problem : entry.notice} />
          {/if}
        {/snippet}
        {#snippet detail(index)}
          <EntryDetail
            entry={itemAt(entries, index)}
            onopen={() => workshop.open(chosen)}
            ondelete={() => workshop.remove(chosen)}
          />
        {/snippet}
        {#snippet empty()}
          {#if query}
            <EmptyState
              figure={barbute}
              title="No hero matches"
              text="Try another name or element, or press Esc to see them all."
            />
          {:else}
            <EmptyState
              figure={barbute}
              title="The hall is empty"
              text="Add a hero of your own, import a list, or bring an earlier one back."
            >
              <Button icon={backwardTime} onclick={workshop.offerRestore}>Bring a list back</Button>
            </EmptyState>
          {/if}
        {/snippet}
      </ListDetail>
      <StatusBar remark={workshop.remark} onundo={workshop.undo}>
        <BalanceBar heroes={roster.heroes} {viability} onaccept={acceptBalance} />
      </StatusBar>
    </div>
  {/if}
</Screen>

<DropTarget enabled={workshop.dialog === null} ondrop={workshop.importDropped} />
{#if workshop.dialog?.kind === 'edit'}
  <HeroEditor subject={workshop.dialog.subject} onsaved={reveal} onclose={workshop.close} />
{:else if workshop.dialog?.kind === 'import'}
  <ImportDialog offer={workshop.dialog.offer} onclose={workshop.close} />
{:else if workshop.dialog?.kind === 'restore'}
  <RestoreDialog onrestore={workshop.act} onclose={workshop.close} />
{/if}

<style>
  .workshop {
    --detail-width: clamp(16rem, 23cqw, 24rem);
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--s3);
    min-height: 0;
  }
</style>

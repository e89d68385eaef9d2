<script lang="ts">
  import { formatWhole } from '../../core/shared/numbers.ts';
  import Button from '../ui/Button.svelte';
  import { GLYPHS } from '../ui/glyphs.ts';
  import { useKeys } from '../ui/keys.svelte.ts';
  import Segmented from '../ui/Segmented.svelte';
  import TextField from '../ui/TextField.svelte';
  import type { EntryFilter } from './entries.ts';
  import { roster } from './roster.svelte.ts';

  interface Props {
    query: string;
    filter: EntryFilter;
    onadd: () => void;
    /** The player has changed the search or the filter. */
    onnarrow: () => void;
  }

  let { query = $bindable(), filter = $bindable(), onadd, onnarrow }: Props = $props();
  let searchBox = $state<HTMLInputElement>();

  const filters = $derived.by(() => {
    const { heroes, problems, notices } = roster.state;
    const kinds = [
      { value: 'hero', label: 'Heroes', count: heroes.length },
      { value: 'problem', label: 'Problems', count: problems.length },
      { value: 'notice', label: 'Notices', count: notices.length },
    ] as const;
    return kinds
      .filter(({ value, count }) => value === 'hero' || count > 0)
      .map(({ value, label, count }) => ({ value, label: `${label} ${formatWhole(count)}` }));
  });

  $effect(() => {
    if (!filters.some(({ value }) => value === filter)) filter = 'all';
  });

  useKeys(() => [
    { keys: ['n'], label: 'Add a hero', run: onadd },
    { keys: ['/', 'Ctrl+f'], label: 'Search', run: () => searchBox?.focus() },
    ...(query ? [{ keys: ['Escape'], label: 'Clear the search', run: () => (query = '') }] : []),
  ]);
</script>

<div class="tools">
  <div class="search">
    <TextField
      label="Search heroes"
      placeholder="Search by name or element"
      hideLabel
      size="small"
      icon={GLYPHS.search}
      maxlength={100}
      bind:value={query}
      bind:element={searchBox}
      oninput={onnarrow}
    />
  </div>
  {#if filters.length > 1}
    <Segmented
      label="Show"
      labelPlace="hidden"
      options={[{ value: 'all', label: 'All' }, ...filters]}
      bind:value={filter}
      onchange={onnarrow}
    />
  {/if}
  <div class="add">
    <Button variant="primary" icon={GLYPHS.plus} hint="N" wide onclick={onadd}>Add hero</Button>
  </div>
</div>

<style>
  .tools {
    display: flex;
    align-items: center;
    gap: var(--s3);
  }

  .search {
    flex: 0 1 22rem;
    min-width: 0;
  }

  .add {
    flex: 0 0 var(--detail-width);
    margin-left: auto;
  }
</style>

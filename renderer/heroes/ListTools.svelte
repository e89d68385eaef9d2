<script lang="ts">
  import { figuresOf, fitName } from '../../core/roster/shelf.ts';
  import { codeOffer, type Offer } from '../sharing/offers.ts';
  import ShareButton from '../sharing/ShareButton.svelte';
  import { session } from '../shell/session.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { GLYPHS } from '../ui/glyphs.ts';
  import { useKeys } from '../ui/keys.svelte.ts';
  import Segmented from '../ui/Segmented.svelte';
  import { t } from '../ui/text.ts';
  import TextField from '../ui/TextField.svelte';
  import type { EntryFilter } from './entries.ts';
  import { roster } from './roster.svelte.ts';
  import { shelf } from './shelf.svelte.ts';

  interface Props {
    query: string;
    filter: EntryFilter;
    onadd: () => void;
    /** The player has changed the search or the filter. */
    onnarrow: () => void;
    /** The player goes on from the search to what it found. */
    onleave: () => void;
  }

  let { query = $bindable(), filter = $bindable(), onadd, onnarrow, onleave }: Props = $props();
  let searchBox = $state<HTMLInputElement>();

  const filters = $derived.by(() => {
    const { heroes, problems, notices } = roster.state;
    const kinds = [
      { value: 'hero', count: heroes.length },
      { value: 'problem', count: problems.length },
      { value: 'notice', count: notices.length },
    ] as const;
    return kinds
      .filter(({ value, count }) => value === 'hero' || count > 0)
      .map(({ value, count }) => ({ value, label: t(`heroes.filter.${value}`, { count }) }));
  });

  $effect(() => {
    if (!filters.some(({ value }) => value === filter)) filter = 'all';
  });

  useKeys(() => [
    { keys: ['n'], label: t('heroes.editor.add'), run: onadd },
    { keys: ['/', 'Ctrl+f'], label: t('heroes.key.search'), run: () => searchBox?.focus() },
    ...(query ? [{ keys: ['Escape'], label: t('heroes.key.clear'), run: () => (query = '') }] : []),
  ]);

  function rosterOffers(): Offer[] {
    const open = shelf.get(roster.id);
    const { heroes } = open;
    const name =
      open.id === 'own' ? t('sharing.roster.own', { player: session.player }) : open.name;
    const figures = figuresOf(heroes, open.figures);
    return [codeOffer({ kind: 'roster', name: fitName(name), heroes, figures })];
  }

  function leaveForList(event: KeyboardEvent): void {
    if (event.isComposing || !['Enter', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    onleave();
  }
</script>

<div class="tools">
  <div class="search">
    <TextField
      label={t('heroes.search')}
      placeholder={t('heroes.search.placeholder')}
      hideLabel
      size="small"
      icon={GLYPHS.search}
      maxlength={100}
      bind:value={query}
      bind:element={searchBox}
      oninput={onnarrow}
      onkeydown={leaveForList}
    />
  </div>
  {#if filters.length > 1}
    <Segmented
      label={t('heroes.filter')}
      labelPlace="hidden"
      options={[{ value: 'all', label: t('heroes.filter.all') }, ...filters]}
      bind:value={filter}
      onchange={onnarrow}
    />
  {/if}
  <ShareButton size="small" offers={rosterOffers} />
  <div class="add">
    <Button variant="primary" icon={GLYPHS.plus} hint="N" wide onclick={onadd}>
      {t('heroes.add')}
    </Button>
  </div>
</div>

<style>
  .tools {
    display: flex;
    align-items: center;
    gap: var(--s3);
  }

  .search {
    flex: 1 1 9rem;
    max-width: 22rem;
    min-width: 0;
  }

  .add {
    flex: 0 0 var(--detail-width);
    margin-left: auto;
  }
</style>

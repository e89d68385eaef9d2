<script lang="ts">
  import { ELEMENTS, type Element } from '../../../../core/battle/elements.ts';
  import ElementBadge from '../../../ui/ElementBadge.svelte';
  import { GLYPHS } from '../../../ui/glyphs.ts';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Segmented from '../../../ui/Segmented.svelte';
  import { t } from '../../../ui/text.ts';
  import TextField from '../../../ui/TextField.svelte';

  interface Props {
    search: string;
    element: Element | 'all';
    found: number;
    /** Moves the focus from the search box to what it found. */
    onleave: () => void;
  }

  let { search = $bindable(), element = $bindable(), found, onleave }: Props = $props();
  const options: { value: Element | 'all'; label: string }[] = $derived([
    { value: 'all', label: t('arena.pick.all') },
    ...ELEMENTS.map((value) => ({ value, label: t(`common.element.${value}`) })),
  ]);
  let field = $state<HTMLInputElement>();

  useKeys(() => [
    { keys: ['/', 'Ctrl+f'], label: t('arena.pick.search-key'), run: () => field?.focus() },
  ]);

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && search !== '') search = '';
    else if (event.key === 'Enter' || event.key === 'ArrowDown') onleave();
    else return;
    event.preventDefault();
  }
</script>

<search>
  <TextField
    label={t('arena.pick.search-label')}
    hideLabel
    size="small"
    icon={GLYPHS.search}
    placeholder={t('arena.pick.search')}
    bind:value={search}
    bind:element={field}
    {onkeydown}
  />
  <Segmented label={t('arena.pick.element')} labelPlace="hidden" {options} bind:value={element}>
    {#snippet face({ value, label })}
      {#if value === 'all'}{label}{:else}<ElementBadge element={value} size="1em" plain />{/if}
    {/snippet}
  </Segmented>
  <span class="soft" role="status">{t('arena.pick.found', { count: found })}</span>
</search>

<style>
  search {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(6rem, auto);
    align-items: center;
    gap: var(--s2);
    padding-bottom: var(--s1);
  }
  span {
    text-align: right;
  }
</style>

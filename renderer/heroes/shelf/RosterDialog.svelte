<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import type { NamedRoster, RosterId } from '../../../core/roster/shelf.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { playSound } from '../../ui/sound/sound.ts';
  import { t } from '../../ui/text.ts';
  import { shelf } from '../shelf.svelte.ts';
  import RosterRow from './RosterRow.svelte';

  interface Props extends Omit<ComponentProps<typeof Dialog>, 'title' | 'children'> {
    chosen?: RosterId;
    onchoose: (id: RosterId) => void;
    /** The buttons at the end of a row. */
    tools?: Snippet<[NamedRoster]>;
  }

  const { chosen, onchoose, tools, ...dialog }: Props = $props();
  let list = $state<HTMLElement>();

  function choose(id: RosterId): void {
    if (id !== 'own') shelf.recent = id;
    playSound('pick');
    onchoose(id);
  }

  function step(by: number): void {
    const rows = [...(list?.children ?? [])];
    const at = rows.findIndex((row) => row.matches(':focus-within'));
    rows
      .at((at + by) % rows.length)
      ?.querySelector('button')
      ?.focus();
  }
</script>

<Dialog
  title={t('shelf.title')}
  description={t('shelf.choose')}
  width="40rem"
  {...dialog}
  keys={[
    { keys: ['ArrowDown'], label: t('shelf.key.next'), run: () => step(1) },
    { keys: ['ArrowUp'], label: t('shelf.key.previous'), run: () => step(-1) },
    ...(dialog.keys ?? []),
  ]}
>
  <ul bind:this={list} aria-label={t('shelf.title')}>
    {#each shelf.rosters as roster (roster.id)}
      <RosterRow {roster} chosen={roster.id === chosen} onchoose={() => choose(roster.id)}>
        {@render tools?.(roster)}
      </RosterRow>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s2);
    min-height: 0;
    overflow-y: auto;
  }
</style>

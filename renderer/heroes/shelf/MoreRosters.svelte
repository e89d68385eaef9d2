<script lang="ts">
  import bookshelf from 'game-icon:bookshelf';
  import type { RosterId } from '../../../core/roster/shelf.ts';
  import Button from '../../ui/Button.svelte';
  import { t } from '../../ui/text.ts';
  import { shelf } from '../shelf.svelte.ts';
  import RosterDialog from './RosterDialog.svelte';

  /** Leads from a choice between two rosters to all of them, once there are more. */
  interface Props {
    value: RosterId;
    /** An icon alone. */
    compact?: boolean;
  }

  let { value = $bindable(), compact = false }: Props = $props();
  let choosing = $state(false);

  $effect(() => {
    if (shelf.loaded && !shelf.has(value)) value = 'own';
  });

  function open(): void {
    choosing = true;
  }
</script>

{#if shelf.shelved.length > 0}
  {#if compact}
    <Button variant="ghost" size="small" icon={bookshelf} label={t('shelf.all')} onclick={open} />
  {:else}
    <Button variant="ghost" size="small" icon={bookshelf} onclick={open}>{t('shelf.all')}</Button>
  {/if}
{/if}
{#if choosing}
  <RosterDialog
    chosen={value}
    onchoose={(id) => {
      value = id;
      choosing = false;
    }}
    onclose={() => (choosing = false)}
  />
{/if}

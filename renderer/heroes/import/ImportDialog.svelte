<script lang="ts">
  import brokenTablet from 'game-icon:broken-tablet';
  import type { OfferedList } from '../../../electron/ipc/channels/heroes.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { perform } from '../actions.ts';
  import { countHeroes } from '../hero-count.ts';
  import { roster } from '../roster.svelte.ts';
  import ImportPreview from './ImportPreview.svelte';
  import { previewImport, type ImportMode } from './preview.ts';

  interface Props {
    offer: OfferedList;
    onclose: () => void;
  }

  const MODES = [
    { value: 'merge', label: 'Add to my list' },
    { value: 'replace', label: 'Replace my list' },
  ] as const;
  const NO_HEROES = 'It holds no heroes. Each needs a line such as Sniper;Fire;454;36;2;29.';

  const { offer, onclose }: Props = $props();
  let mode = $state<ImportMode>('merge');
  let refusal = $state<string | null>(null);

  const offered = $derived(offer.roster.ok ? offer.roster.value : null);
  const heroes = $derived(offered?.heroes ?? []);
  const isEmpty = $derived(heroes.length === 0 && !offered?.problems.length);

  async function accept(): Promise<void> {
    const summary = `Imported ${countHeroes(heroes.length)} from ${offer.name}.`;
    refusal = await perform({ kind: mode, heroes }, summary);
    if (!refusal) onclose();
  }
</script>

<Dialog title="Import {offer.name}" width={isEmpty ? '32rem' : '54rem'} {onclose}>
  {#if offered && !isEmpty}
    <ImportPreview groups={previewImport(roster.heroes, offered, mode)} />
  {:else}
    <EmptyState
      figure={brokenTablet}
      title="Nothing to import"
      text={offer.roster.ok ? NO_HEROES : offer.roster.error.message}
    />
  {/if}
  {#if refusal}<p class="bad" role="alert">{refusal}</p>{/if}
  {#snippet actions()}
    {#if heroes.length > 0}
      <div class="mode">
        <Segmented label="How to import" labelPlace="hidden" options={MODES} bind:value={mode} />
      </div>
      <Button onclick={onclose}>Cancel</Button>
      <Button variant="primary" autofocus onclick={accept}>
        Import {countHeroes(heroes.length)}
      </Button>
    {:else}
      <Button autofocus onclick={onclose}>Back</Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .mode {
    margin-right: auto;
  }
</style>

<script lang="ts">
  import type { RosterId } from '../../core/roster/shelf.ts';
  import Segmented from '../ui/Segmented.svelte';
  import { t } from '../ui/text.ts';
  import { nameOfRoster, shelf } from './shelf.svelte.ts';
  import MoreRosters from './shelf/MoreRosters.svelte';

  interface Props {
    value: RosterId;
    /** Fills its row. */
    wide?: boolean;
  }

  let { value = $bindable(), wide = false }: Props = $props();
  const options = $derived(
    shelf.shortlist(value).map((roster) => ({ value: roster.id, label: nameOfRoster(roster) })),
  );

  void shelf.load();
</script>

<div class="chooser">
  <Segmented label={t('shelf.roster')} labelPlace="hidden" {wide} {options} bind:value>
    {#snippet face({ label })}<span class="truncate" title={label}>{label}</span>{/snippet}
  </Segmented>
  <MoreRosters compact bind:value />
</div>

<style>
  .chooser {
    display: flex;
    align-items: end;
    gap: var(--s1);
  }

  .chooser > :global(.segmented) {
    flex: auto;
  }

  span {
    max-width: 9rem;
  }
</style>

<script lang="ts">
  import { VList } from 'virtua/svelte';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import type { LogEntry } from '../../../fight/log-entry.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import { formatChance } from '../../../ui/format.ts';
  import { plain, t } from '../../../ui/text.ts';
  import type { Timeline } from './timeline.ts';

  /** The curve as text. */
  interface Props {
    /** Side A's. */
    name: string;
    timeline: Timeline;
    /** One for each beat that has passed. */
    entries: readonly LogEntry[];
    onclose: () => void;
  }

  const { name, timeline, entries, onclose }: Props = $props();
  const rows = $derived([
    { what: t('duel.odds.before-coin'), chance: timeline.opening },
    ...entries.map(({ actor, text }, index) => ({
      what: `${actor} ${plain(text)}`,
      chance: itemAt(timeline.beats, index).chance,
    })),
  ]);
</script>

<Dialog title={t('duel.odds.so-far')} description={t('duel.odds.so-far.text', { name })} {onclose}>
  <div class="steps">
    <VList data={rows} role="group" aria-label={t('duel.odds.steps')} tabindex={0}>
      {#snippet children({ what, chance })}
        <p>
          <span class="truncate">{what}</span> <b class="tabular gold">{formatChance(chance)}</b>
        </p>
      {/snippet}
    </VList>
  </div>
</Dialog>

<style>
  .steps {
    height: 17rem;
  }

  p {
    display: flex;
    justify-content: space-between;
    gap: var(--s4);
    padding: var(--s1) var(--s2);
    border-bottom: var(--faint-line);
  }
</style>

<script lang="ts">
  import backwardTime from 'game-icon:backward-time';
  import barbute from 'game-icon:barbute';
  import type { HeroListAction } from '../../core/roster/list-state.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Panel from '../ui/Panel.svelte';
  import { STOCK_HEROES } from './bundled.ts';
  import { countHeroes } from './hero-count.ts';
  import { roster } from './roster.svelte.ts';

  interface Props {
    onrestore: (action: HeroListAction, summary: string) => void;
    onclose: () => void;
  }

  const { onrestore, onclose }: Props = $props();
  const lastGood = $derived(roster.state.lastGood);

  function restore(kind: 'restore-stock' | 'restore-last-good', summary: string): void {
    onrestore({ kind }, summary);
    onclose();
  }
</script>

<Dialog
  title="Restore a list"
  description="It takes the place of your present list. You can undo that."
  width="46rem"
  {onclose}
>
  <div class="choices">
    <Panel padding="0">
      <EmptyState
        figure={backwardTime}
        title="The last good list"
        text={lastGood === null
          ? 'Once your list changes, the one before it is kept here.'
          : `ListHero.txt as it last read well, with ${countHeroes(lastGood)}.`}
      >
        <Button
          disabled={lastGood === null}
          onclick={() => restore('restore-last-good', 'Restored the last good list.')}
        >
          Restore last good
        </Button>
      </EmptyState>
    </Panel>
    <Panel padding="0">
      <EmptyState
        figure={barbute}
        title="The stock list"
        text="The {countHeroes(STOCK_HEROES.length)} that the game comes with, just as they came."
      >
        <Button onclick={() => restore('restore-stock', 'Restored the stock list.')}>
          Restore stock
        </Button>
      </EmptyState>
    </Panel>
  </div>
</Dialog>

<style>
  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--s4);
  }
</style>

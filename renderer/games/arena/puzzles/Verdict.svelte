<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ELEMENTS, type Element } from '../../../../core/battle/elements.ts';
  import type { Match } from '../../../../core/battle/match.ts';
  import { countWins } from '../../../../core/games/arena/puzzles/attempt.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import { announce } from '../../../ui/announce.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import EnvironmentRow from '../../../battle/lineup/EnvironmentRow.svelte';
  import PairRows from '../../../battle/lineup/PairRows.svelte';
  import { describeOutcomes, MATCH_MARKS } from '../../../battle/lineup/marks.ts';
  import KeyedButton from '../../../ui/KeyedButton.svelte';

  /** How an attempt went in each environment, and pair by pair in the chosen one. */
  interface Props {
    matches: readonly Match[];
    environment: Element;
    /** What the chapter's rule had to do with it. */
    insight: string;
    onwatch: () => void;
    onclose: () => void;
    /** Stands at the foot, before the buttons. */
    reward: Snippet;
    /** The way on. */
    children: Snippet;
  }

  let {
    matches,
    environment = $bindable(),
    insight,
    onwatch,
    onclose,
    reward,
    children,
  }: Props = $props();
  const wins = $derived(countWins(matches));
  const title = $derived(
    wins === matches.length ? 'Solved!' : `Not yet: ${wins} of ${matches.length} won`,
  );
  const chosen = $derived(ELEMENTS.indexOf(environment));
  const keys = [
    { keys: ['ArrowLeft', 'ArrowRight'], label: 'Choose an environment', run: moveAlong },
  ];

  function moveAlong({ key }: KeyboardEvent): void {
    const step = key === 'ArrowRight' ? 1 : ELEMENTS.length - 1;
    environment = itemAt(ELEMENTS, (chosen + step) % ELEMENTS.length);
    announce(`${environment}: ${MATCH_MARKS[itemAt(matches, chosen).winner].label}`);
  }
</script>

<Dialog {title} description="{describeOutcomes(matches)} {insight}" width="60rem" {keys} {onclose}>
  <EnvironmentRow {matches} bind:value={environment} />
  <PairRows match={itemAt(matches, chosen)} />
  {#snippet actions()}
    <div class="reward">{@render reward()}</div>
    <KeyedButton key="w" label="Watch in {environment}" onclick={onwatch} />
    {@render children()}
  {/snippet}
</Dialog>

<style>
  .reward {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--s3);
  }
</style>

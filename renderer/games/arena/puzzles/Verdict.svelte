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
  import { t } from '../../../ui/text.ts';

  /** How an attempt went in each environment, and pair by pair in the chosen one. */
  interface Props {
    matches: readonly Match[];
    environment: Element;
    /** What the chapter's rule had to do with it. */
    insight: string;
    /** The team was shown to a player who gave up. */
    given: boolean;
    onwatch: () => void;
    onclose: () => void;
    /** Stands at the foot, before the buttons. */
    note: Snippet;
    /** The way on. */
    children: Snippet;
  }

  let {
    matches,
    environment = $bindable(),
    insight,
    given,
    onwatch,
    onclose,
    note,
    children,
  }: Props = $props();
  const wins = $derived(countWins(matches));
  const title = $derived(
    wins === matches.length
      ? t(given ? 'puzzles.verdict.given' : 'puzzles.verdict.why')
      : t('puzzles.verdict.missed', { wins, total: matches.length }),
  );
  const chosen = $derived(ELEMENTS.indexOf(environment));
  const keys = $derived([
    { keys: ['ArrowLeft', 'ArrowRight'], label: t('puzzles.verdict.keys'), run: moveAlong },
  ]);

  function moveAlong({ key }: KeyboardEvent): void {
    const step = key === 'ArrowRight' ? 1 : ELEMENTS.length - 1;
    environment = itemAt(ELEMENTS, (chosen + step) % ELEMENTS.length);
    const result = t(MATCH_MARKS[itemAt(matches, chosen).winner].label);
    announce(t('battle.result-in', { element: t(`common.element.${environment}`), result }));
  }
</script>

<Dialog {title} description="{describeOutcomes(matches)} {insight}" width="60rem" {keys} {onclose}>
  <EnvironmentRow {matches} bind:value={environment} />
  <PairRows match={itemAt(matches, chosen)} />
  {#snippet actions()}
    <div class="note">{@render note()}</div>
    <KeyedButton
      key="w"
      label={t('puzzles.verdict.watch', { element: t(`common.element.${environment}`) })}
      onclick={onwatch}
    />
    {@render children()}
  {/snippet}
</Dialog>

<style>
  .note {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--s3);
  }
</style>

<script lang="ts">
  import { untrack } from 'svelte';
  import {
    hasCounted,
    peakRating,
    ratingAfter,
    type RatingStep,
  } from '../../../../core/games/arena/puzzles/rating.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { formatSigned } from '../../../ui/format.ts';
  import Heading from '../../../ui/Heading.svelte';
  import { t } from '../../../ui/text.ts';
  import RatingSum from './RatingSum.svelte';

  interface Props {
    steps: readonly RatingStep[];
    /** The puzzle to explain first. Without one, it is the latest that counted. */
    first: RatingStep | undefined;
    onclose: () => void;
  }

  const { steps, first, onclose }: Props = $props();
  const PUZZLES_SHOWN = 10;
  const rating = $derived(ratingAfter(steps));
  let chosenId = $state(untrack(() => (first ?? steps.findLast(hasCounted))?.record.puzzle));
  const chosen = $derived(steps.find(({ record }) => record.puzzle === chosenId) ?? steps.at(-1));
</script>

<Dialog
  title={t('puzzles.rating.title', { rating })}
  description={t('puzzles.rating.text')}
  width="54rem"
  {onclose}
>
  {#if chosen}
    <Heading text={t('puzzles.rating.recent')} level={3}>
      {#snippet aside()}{t('puzzles.rating.peak', { rating: peakRating(steps) })}{/snippet}
    </Heading>
    <div class="recent">
      {#each steps.slice(-PUZZLES_SHOWN) as step (step.record.puzzle)}
        {const change = $derived(step.after - step.before)}
        <Button
          size="small"
          label={t('puzzles.rating.puzzle', {
            number: steps.indexOf(step) + 1,
            change: formatSigned(change),
          })}
          aria-pressed={step === chosen}
          autofocus={step === chosen}
          data-harmless
          onclick={() => (chosenId = step.record.puzzle)}
        >
          <span class={{ good: change > 0, bad: change < 0 }}>{formatSigned(change)}</span>
        </Button>
      {/each}
    </div>
    <RatingSum step={chosen} />
  {:else}
    <p class="soft">{t('puzzles.rating.first', { rating })}</p>
  {/if}
</Dialog>

<style>
  .recent {
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    gap: var(--s2);
  }
</style>

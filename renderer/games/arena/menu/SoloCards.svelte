<script lang="ts">
  import banner from 'game-icon:flying-flag';
  import puzzle from 'game-icon:jigsaw-piece';
  import { onMount } from 'svelte';
  import type { PuzzleSummary } from '../../../../core/games/arena/puzzles/summary.ts';
  import { request } from '../../../shell/bridge.ts';
  import { entryOf } from '../../../shell/game-entry.ts';
  import { t } from '../../../ui/text.ts';
  import SoloCard from './SoloCard.svelte';

  /** The Arena's games that keep a player's progress. Nothing waits for their figures. */
  interface Props {
    /** An open series takes some of their room, and the Campaign's key. */
    crowded: boolean;
    oncampaign: () => void;
    onpuzzles: () => void;
  }

  const { crowded, oncampaign, onpuzzles }: Props = $props();
  let puzzles = $state.raw<PuzzleSummary>();
  let campaign = $state.raw<{ text: () => string }>();

  onMount(async () => {
    puzzles = await request('puzzles:summary');
    const [run] = (await request('runs:in-play')).campaign ?? [];
    campaign = run && (await entryOf('campaign').describeRun?.(run));
  });

  function describePuzzles({ rating, daily }: PuzzleSummary): string {
    const facts = [t('puzzles.card.daily', { solvedToday: daily.solvedToday })];
    if (daily.streak > 0) facts.push(t('puzzles.daily.streak', { streak: daily.streak }));
    if (rating !== undefined) facts.push(t('puzzles.rating.short', { rating }));
    return facts.join(' · ');
  }
</script>

<div class={{ crowded }}>
  <SoloCard
    name={t('campaign.name')}
    figure={banner}
    tone="Fire"
    hint={crowded ? undefined : 'c'}
    text={campaign?.text() ?? t('campaign.pitch')}
    onclick={oncampaign}
  />
  <SoloCard
    name={t('puzzles.title')}
    figure={puzzle}
    tone="Water"
    hint="p"
    text={puzzles ? describePuzzles(puzzles) : t('puzzles.subtitle')}
    progress={puzzles && {
      share: puzzles.ladder.solved / puzzles.ladder.total,
      text: t('puzzles.ladder.solved', {
        solved: puzzles.ladder.solved,
        total: puzzles.ladder.total,
      }),
    }}
    onclick={onpuzzles}
  />
</div>

<style>
  div {
    --height: 5rem;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--s5);
  }
  @container app (max-height: 45rem) {
    div {
      --height: 3.875rem;
    }
    .crowded {
      --height: 2.5rem;
    }
  }
</style>

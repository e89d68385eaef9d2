<script lang="ts">
  import calendar from 'game-icon:calendar';
  import type { ListedSurvival, CommonShape } from '../../../../core/games/survival/run.ts';
  import { DAILY_CATEGORY } from '../../../../core/runs/bests.ts';
  import type { RunGame } from '../../../../core/runs/game.ts';
  import OwnBests from '../../../runs/OwnBests.svelte';
  import Button from '../../../ui/Button.svelte';
  import { t } from '../../../ui/text.ts';

  interface Props {
    game: RunGame<CommonShape>;
    /** All but the daily. */
    categories: readonly { id: string; name: string; icon: string }[];
    runs: readonly ListedSurvival[];
    onshow: (listed: ListedSurvival) => void;
  }

  const { game, categories, runs, onshow }: Props = $props();
  const all = $derived([
    ...categories,
    { id: DAILY_CATEGORY, name: t('survival.mark.daily'), icon: calendar },
  ]);
</script>

<OwnBests {game} {runs} heading={t('survival.history.bests')}>
  {#snippet children(bestIn)}
    {#each all as { id, name: category, icon } (id)}
      {const best = $derived(bestIn(id))}
      {const label = $derived(
        best
          ? t('survival.history.best', { category, days: best.listed.summary.days })
          : t('survival.history.no-best', { category }),
      )}
      <Button
        wide
        size="small"
        {icon}
        title={label}
        disabled={!best}
        onclick={() => best && onshow(best.listed)}
      >
        {label}
      </Button>
    {/each}
  {/snippet}
</OwnBests>

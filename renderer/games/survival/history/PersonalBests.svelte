<script lang="ts">
  import calendar from 'game-icon:calendar';
  import type { ListedSurvival, CommonShape } from '../../../../core/games/survival/run.ts';
  import { bestsOf, runsBy, DAILY_CATEGORY } from '../../../../core/runs/bests.ts';
  import type { RunGame } from '../../../../core/runs/game.ts';
  import { session } from '../../../shell/session.svelte.ts';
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
  const { profiles } = $derived(session.state);
  const bests = $derived(bestsOf(game, runsBy(profiles, profiles[0]?.id, runs)));
  const all = $derived([
    ...categories,
    { id: DAILY_CATEGORY, name: t('survival.mark.daily'), icon: calendar },
  ]);
</script>

<section aria-label={t('survival.history.bests')}>
  <h2 class="caps">
    {t('survival.history.bests')} <span class="soft truncate">{session.player}</span>
  </h2>
  {#each all as { id, name: category, icon } (id)}
    {const best = $derived(bests.find((one) => one.category === id))}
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
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 8rem;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    gap: var(--s2);
  }

  section > :global(.button.button) {
    padding-inline: var(--s1);
  }

  h2 {
    letter-spacing: 0;
    display: grid;
  }

  span {
    letter-spacing: 0;
    text-transform: none;
  }
</style>

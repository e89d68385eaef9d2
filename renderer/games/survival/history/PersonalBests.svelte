<script lang="ts">
  import calendar from 'game-icon:calendar';
  import { formatCount } from '../../../../core/shared/numbers.ts';
  import { SURVIVAL, type ListedSurvival } from '../../../../core/games/survival/run.ts';
  import { CHARACTER_IDS } from '../../../../core/games/survival/tables.ts';
  import { bestsOf, DAILY_CATEGORY, runsBy } from '../../../../core/runs/bests.ts';
  import { session } from '../../../shell/session.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import { CHARACTER_ART } from '../art.ts';
  import { capitalized } from '../words.ts';

  interface Props {
    runs: readonly ListedSurvival[];
    onshow: (listed: ListedSurvival) => void;
  }

  const CATEGORIES = [...CHARACTER_IDS, DAILY_CATEGORY] as const;

  const { runs, onshow }: Props = $props();
  const { profiles } = $derived(session.state);
  const bests = $derived(bestsOf(SURVIVAL, runsBy(profiles, profiles[0]?.id, runs)));
</script>

<section aria-label="Personal bests">
  <h2 class="caps">Personal bests <span class="soft truncate">{session.player}</span></h2>
  {#each CATEGORIES as category (category)}
    {const best = $derived(bests.find((one) => one.category === category))}
    <Button
      wide
      size="small"
      icon={category === 'daily' ? calendar : CHARACTER_ART[category].figure}
      disabled={!best}
      onclick={() => {
        if (best) onshow(best.listed);
      }}
    >
      {capitalized(category)}: {best ? formatCount(best.listed.summary.days, 'day') : 'none'}
    </Button>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 9.75rem repeat(4, minmax(0, 1fr));
    align-items: center;
    gap: var(--s2);
  }

  h2 {
    display: grid;
  }

  span {
    letter-spacing: 0;
    text-transform: none;
  }
</style>

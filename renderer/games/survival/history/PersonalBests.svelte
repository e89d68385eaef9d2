<script lang="ts">
  import calendar from 'game-icon:calendar';
  import { formatCount } from '../../../../core/shared/numbers.ts';
  import { BEST_CATEGORIES, personalBests } from '../../../../core/games/survival/bests.ts';
  import type { Run } from '../../../../core/games/survival/run.ts';
  import { session } from '../../../shell/session.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import { CHARACTER_ART } from '../art.ts';
  import { capitalized } from '../words.ts';

  interface Props {
    runs: readonly Run[];
    onshow: (run: Run) => void;
  }

  const { runs, onshow }: Props = $props();
  const bests = $derived(personalBests(runs, session.player));
</script>

<section aria-label="Personal bests">
  <h2 class="caps">Personal bests <span class="soft truncate">{session.player}</span></h2>
  {#each BEST_CATEGORIES as category (category)}
    {const best = $derived(bests.find((one) => one.category === category))}
    <Button
      wide
      size="small"
      icon={category === 'daily' ? calendar : CHARACTER_ART[category].figure}
      disabled={!best}
      onclick={() => {
        if (best) onshow(best.run);
      }}
    >
      {capitalized(category)}: {best ? formatCount(best.days, 'day') : 'none'}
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

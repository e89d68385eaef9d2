<script lang="ts">
  import calendar from 'game-icon:calendar';
  import { onMount } from 'svelte';
  import type { DailyStanding } from '../../core/games/arena/puzzles/progress.ts';
  import { formatCount } from '../../core/shared/numbers.ts';
  import { CHARACTERS, PRIZES } from '../../core/games/survival/tables.ts';
  import { request } from '../shell/bridge.ts';
  import { go } from '../shell/navigation.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Figure from '../ui/Figure.svelte';

  const id = $props.id();
  let daily = $state.raw<DailyStanding>();

  onMount(checkDaily);

  async function checkDaily(): Promise<void> {
    daily = await request('puzzles:daily');
  }

  function describeDaily(): string {
    if (!daily?.streak) return 'One new Arena puzzle every day';
    return `${daily.streak}-day streak · ${daily.solvedToday ? 'solved today' : 'keep it going'}`;
  }

  /** Survival's pictures are loaded only for a player who has a run to continue. */
  async function describeRun(): Promise<{ figure: string; text: string } | undefined> {
    const run = await request('survival:summary');
    if (!run) return undefined;
    const { CHARACTER_ART } = await import('../games/survival/art.ts');
    const facts = [
      CHARACTERS[run.character].name,
      formatCount(run.days, 'day'),
      `${run.prizes} of ${PRIZES.length} prizes`,
    ];
    return { figure: CHARACTER_ART[run.character].figure, text: facts.join(' · ') };
  }
</script>

<!-- The day may have changed while the window was left open. -->
<svelte:window onfocus={checkDaily} />

{#snippet caption(key: string, figure: string, title: string, text: string)}
  <Figure path={figure} size="2.75rem" />
  <p id="{id}-{key}"><span class="title display">{title}</span> <span class="soft">{text}</span></p>
{/snippet}

<div class="shortcuts notched">
  {#await describeRun() then run}
    {#if run}
      <div class="tile">
        {@render caption('run', run.figure, 'Survival run', run.text)}
        <Button
          variant="primary"
          aria-describedby="{id}-run"
          onclick={() => go({ screen: 'survival', start: 'continue' })}
        >
          Continue
        </Button>
      </div>
    {/if}
  {/await}
  <div class="tile">
    {@render caption('daily', calendar, 'Daily puzzle', describeDaily())}
    <Button
      aria-label="Play the daily puzzle"
      aria-describedby="{id}-daily"
      onclick={() => go({ screen: 'arena', start: 'daily-puzzle' })}
    >
      Play
    </Button>
  </div>
</div>

<style>
  .shortcuts {
    display: flex;
    flex: none;
    padding: var(--s4) 0;
  }

  .tile {
    display: flex;
    align-items: center;
    gap: var(--s3);
    width: 29.5rem;
    padding: 0 1.25rem;
  }

  .tile + .tile {
    border-left: var(--faint-line);
  }

  p {
    display: grid;
    flex: 1;
    white-space: nowrap;
  }

  .title {
    font-size: var(--fs-name);
  }

  @container app (max-height: 45rem) {
    .shortcuts {
      padding: 0.625rem 0;
    }
  }
</style>

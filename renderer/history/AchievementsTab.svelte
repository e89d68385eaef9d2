<script lang="ts">
  import { MODES, type Achievement } from '../../core/progress/achievements.ts';
  import { request, subscribe } from '../shell/bridge.ts';
  import { session } from '../shell/session.svelte.ts';
  import Heading from '../ui/Heading.svelte';
  import Panel from '../ui/Panel.svelte';
  import ProgressBar from '../ui/ProgressBar.svelte';
  import AchievementCard from './AchievementCard.svelte';

  const GAMES_CHANGED = ['history:changed', 'duel:changed', 'survival:finished'] as const;
  /** The keyboard scrolls only what it can focus. */
  const scrollable = { role: 'group', tabindex: 0 };

  let achievements = $state.raw<readonly Achievement[]>([]);

  const countEarned = (some: readonly Achievement[]): number =>
    some.filter(({ progress, goal }) => progress === goal).length;
  const tally = (some: readonly Achievement[]): string => `${countEarned(some)} of ${some.length}`;

  async function load(): Promise<void> {
    achievements = await request('history:achievements', { player: session.player });
  }

  $effect(() => {
    void load();
    const ends = GAMES_CHANGED.map((event) => subscribe(event, () => void load()));
    return () => {
      for (const end of ends) end();
    };
  });
</script>

{#if achievements.length > 0}
  <Panel padding="var(--s3) var(--s4)">
    <header>
      <h2 class="truncate">{session.player || 'Sign in to earn these'}</h2>
      <span class="bar">
        <ProgressBar
          label="Achievements earned"
          value={countEarned(achievements) / achievements.length}
          valueText={tally(achievements)}
        />
      </span>
      <span class="display gold">{tally(achievements)} earned</span>
    </header>
    <div class="modes" {...scrollable} aria-label="Achievements">
      {#each MODES as mode (mode)}
        {const own = $derived(achievements.filter((one) => one.mode === mode))}
        <Heading text={mode} level={3}>{#snippet aside()}{tally(own)}{/snippet}</Heading>
        <ul>
          {#each own as achievement (achievement.name)}<AchievementCard {achievement} />{/each}
        </ul>
      {/each}
    </div>
  </Panel>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--s4);
    font-size: var(--fs-name);
    white-space: nowrap;
  }

  h2 {
    flex: 1;
    font-size: var(--fs-head);
    line-height: 1.35;
  }

  .bar {
    width: 16rem;
  }

  .modes {
    position: relative;
    display: grid;
    align-content: start;
    gap: var(--s2);
    padding-right: var(--s2);
    overflow-y: auto;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
    gap: var(--s2);
  }
</style>

<script lang="ts">
  import {
    isEarned,
    type Achievement,
    type AchievementsByGame,
  } from '../../core/progress/achievements.ts';
  import PlayerBadge from '../players/PlayerBadge.svelte';
  import { request, subscribe } from '../shell/bridge.ts';
  import { allGames } from '../shell/game-entry.ts';
  import { session } from '../shell/session.svelte.ts';
  import { scrollable } from '../ui/focus.ts';
  import Heading from '../ui/Heading.svelte';
  import Panel from '../ui/Panel.svelte';
  import ProgressBar from '../ui/ProgressBar.svelte';
  import { t } from '../ui/text.ts';
  import AchievementCard from './AchievementCard.svelte';

  const GAMES_CHANGED = [
    'history:changed',
    'runs:changed',
    'puzzles:changed',
    'shell:changed',
  ] as const;

  let byGame = $state.raw<AchievementsByGame>({});
  const achievements = $derived(Object.values(byGame).flat());

  const countEarned = (some: readonly Achievement[]): number => some.filter(isEarned).length;
  const countsOf = (some: readonly Achievement[]): { count: number; all: number } => ({
    count: countEarned(some),
    all: some.length,
  });
  const tally = (some: readonly Achievement[]): string => t('achievements.tally', countsOf(some));
  const looks = Promise.all(
    allGames().flatMap(
      (game) => game.achievements?.().then((loaded) => ({ game, looks: loaded.default })) ?? [],
    ),
  );

  async function load(): Promise<void> {
    byGame = await request('history:achievements');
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
      {#if session.player}<PlayerBadge name={session.player} size="2.25rem" bare />{/if}
      <h2 class="truncate">{session.player || t('achievements.sign-in')}</h2>
      <span class="bar">
        <ProgressBar
          label={t('achievements.progress')}
          value={countEarned(achievements) / achievements.length}
          valueText={tally(achievements)}
        />
      </span>
      <span class="display gold">{t('achievements.earned-tally', countsOf(achievements))}</span>
    </header>
    <div class="modes" {...scrollable} aria-label={t('achievements.title')}>
      {#await looks then games}{#each games as { game, looks: own } (game.id)}
          {const some = $derived(byGame[game.id] ?? [])}
          <Heading text={game.name()} level={3}>{#snippet aside()}{tally(some)}{/snippet}</Heading>
          <ul>
            {#each some as achievement (achievement.id)}
              {const look = $derived(own[achievement.id])}
              {#if look}<AchievementCard {achievement} {look} />{/if}
            {/each}
          </ul>
        {/each}{/await}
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

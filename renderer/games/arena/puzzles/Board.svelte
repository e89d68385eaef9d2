<script lang="ts">
  import bulb from 'game-icon:light-bulb';
  import { TEAM_SIZE, type Hero } from '../../../../core/battle/hero.ts';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import MainButton from '../../../ui/MainButton.svelte';
  import { usePicking } from '../../../battle/lineup/picking.svelte.ts';
  import TeamSlots from '../../../battle/lineup/TeamSlots.svelte';
  import type { Page } from './book.svelte.ts';
  import EnemyLine from './EnemyLine.svelte';
  import LessonPanel from './LessonPanel.svelte';
  import PoolRow from '../../../battle/lineup/PoolRow.svelte';
  import { t } from '../../../ui/text.ts';
  import type { Solving } from './solving.svelte.ts';
  import { describeHint } from './words.ts';

  interface Props {
    page: Page;
    solving: Solving;
    /** What a rated puzzle can still add or cost. */
    stakes: string | undefined;
  }

  const { page, solving, stakes }: Props = $props();
  const FIT_BESIDE_LESSON = 5;
  const { enemy, pool, limit } = $derived(page.puzzle);
  const setTeam = (team: readonly Hero[]): void => void (solving.team = team);
  const picking = usePicking(() => solving.team, setTeam);
  const complete = $derived(solving.team.length === TEAM_SIZE);
  let tryButton = $state<HTMLButtonElement>();

  useKeys(() => [{ keys: ['h'], label: t('puzzles.hint.key'), run: hint }]);

  function hint(): void {
    void solving.hint();
  }

  function choose(hero: Hero): void {
    picking.toggle(hero);
    if (complete) tryButton?.focus();
  }

  function attempt(): void {
    const team = picking.finish();
    if (team) void solving.attempt(team);
  }
</script>

<div class={['board', { wide: pool.length > FIT_BESIDE_LESSON }]}>
  <div class="teams">
    <EnemyLine {enemy} {limit} team={solving.team} matches={solving.tried?.matches} />
    <TeamSlots bind:team={() => solving.team, setTeam} onremove={picking.toggle} />
  </div>
  <div class="pool"><PoolRow {pool} marksOf={picking.marksOf} onchoose={choose} /></div>
  <div class="side">
    <LessonPanel
      topic={page.rung?.topic}
      {stakes}
      team={solving.team}
      hints={solving.allHints.slice(0, solving.hintsShown).map(describeHint)}
      refusal={picking.refusal}
    />
    <div class="pair">
      <Button
        wide
        size="small"
        icon={bulb}
        hint="h"
        aria-disabled={solving.hintsShown >= solving.allHints.length}
        onclick={hint}
      >
        {t('puzzles.hint')}
      </Button>
      <Button wide size="small" hint="c" onclick={picking.clear}>{t('arena.pick.clear')}</Button>
    </div>
    <MainButton
      label={t('puzzles.try-it')}
      ready={complete}
      bind:element={tryButton}
      onclick={attempt}
    />
  </div>
</div>

<style>
  .board {
    display: grid;
    grid-template: 'teams side' auto 'pool side' minmax(0, 18rem) / minmax(0, 1fr) max(
        16.5rem,
        25%
      );
    align-content: center;
    gap: var(--s3) 1.125rem;
  }
  .wide {
    grid-template-areas: 'teams side' 'pool pool';
  }
  .teams {
    display: grid;
    grid-area: teams;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s2);
  }
  .pool {
    display: grid;
    grid-area: pool;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .side {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: var(--s2);
    contain: size;
  }
  .side > :global(:first-child) {
    flex: 1;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--s2);
  }
</style>

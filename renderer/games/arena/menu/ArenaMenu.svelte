<script lang="ts">
  import puzzle from 'game-icon:jigsaw-piece';
  import flask from 'game-icon:round-bottom-flask';
  import { SERIES_LENGTHS } from '../../../../core/games/arena/series.ts';
  import { go } from '../../../shell/navigation.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import Heading from '../../../ui/Heading.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Screen from '../../../ui/Screen.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import MainButton from '../../../ui/MainButton.svelte';
  import { choices, heroesNeeded, type Choices } from './choices.svelte.ts';
  import TileGroup from './TileGroup.svelte';
  import { FORMATS, LIMITS, OPPONENTS, rosterTiles } from './tiles.ts';

  interface Props {
    heroCounts: Record<Choices['roster'], number>;
    /** Whether the chosen roster is large enough for the chosen format. */
    enough: boolean;
    onopen: (page: 'match' | 'lab' | 'puzzles') => void;
  }

  const { heroCounts, enough, onopen }: Props = $props();
  const LENGTHS = SERIES_LENGTHS.map((value) => ({
    value,
    label: value === 1 ? 'One match' : `Best of ${value}`,
  }));

  useKeys(() => [
    { keys: ['l'], label: 'Open the Lab', run: openLab },
    { keys: ['p'], label: 'Open the Puzzles', run: openPuzzles },
  ]);

  function start(): void {
    if (enough) onopen('match');
    else go({ screen: 'heroes' });
  }

  function openLab(): void {
    onopen('lab');
  }

  function openPuzzles(): void {
    onopen('puzzles');
  }

  function goHome(): void {
    go({ screen: 'home' });
  }
</script>

<Screen
  title="Arena"
  subtitle="Three heroes a side, five elements, one shared clock"
  onback={goHome}
  backLabel="Home"
>
  {#snippet aside()}
    <Button size="small" icon={flask} hint="l" onclick={openLab}>Lab</Button>
    <Button size="small" icon={puzzle} hint="p" onclick={openPuzzles}>Puzzles</Button>
  {/snippet}
  <div class="menu">
    <TileGroup label="Opponent" shape="cards" tiles={OPPONENTS} bind:value={choices.opponent} />
    <TileGroup label="Format" shape="strips" tiles={FORMATS} bind:value={choices.format} />
    <TileGroup
      label="Roster"
      shape="strips"
      tiles={rosterTiles(heroCounts)}
      bind:value={choices.roster}
    />
    <div class="start">
      {#if !enough}
        <Heading text="Too few heroes" />
        <p class="bad" role="alert">
          {choices.format === 'draft' ? 'A Draft' : 'A match'} needs at least {heroesNeeded()} heroes,
          and your list has
          {heroCounts.own}. Add some, restore the stock list, or choose Five Houses.
        </p>
      {:else if choices.opponent === 'player'}
        <Heading text="Series" />
        <Segmented
          label="Series"
          labelPlace="hidden"
          wide
          options={LENGTHS}
          bind:value={choices.bestOf}
        />
        <p class="soft">You agree on the minutes after the picks.</p>
      {:else}
        <Heading text="Time limit" />
        <Segmented
          label="Time limit"
          labelPlace="hidden"
          wide
          options={LIMITS}
          bind:value={choices.minutes}
        />
        <p class="soft">When time is up, whoever stands survives.</p>
      {/if}
      <MainButton label={enough ? 'Start' : 'Add heroes'} autofocus onclick={start} />
    </div>
  </div>
</Screen>

<style>
  .menu {
    display: grid;
    grid-template: minmax(0, 25rem) 12.25rem / repeat(3, minmax(0, 1fr));
    align-content: center;
    gap: var(--s6) var(--s5);
    width: min(100%, 74rem);
    margin-inline: auto;
  }
  .menu > :global(:first-child) {
    grid-column: 1 / -1;
  }
  .start {
    display: flex;
    flex-direction: column;
    gap: var(--s3);
  }
  p {
    flex: 1;
    text-align: center;
    text-shadow: var(--shadow-text);
  }
  @container app (max-height: 45rem) {
    .menu {
      row-gap: var(--s5);
    }
  }
</style>

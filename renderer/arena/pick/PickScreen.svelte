<script lang="ts">
  import dice from 'game-icon:rolling-dices';
  import type { Snippet } from 'svelte';
  import { teammateFactors } from '../../../core/arena/factors.ts';
  import { TEAM_SIZE, type Hero, type Team } from '../../../core/arena/hero.ts';
  import { randomTeam, toTeam } from '../../../core/arena/team.ts';
  import { formatCount } from '../../../core/shared/numbers.ts';
  import { createRandom } from '../../../core/shared/random.ts';
  import { announce } from '../../ui/announce.ts';
  import Button from '../../ui/Button.svelte';
  import { formatEffect } from '../../ui/hero/stat-text.ts';
  import StatLegend from '../../ui/hero/StatLegend.svelte';
  import { useKeys } from '../../ui/keys.svelte.ts';
  import Panel from '../../ui/Panel.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { playSound } from '../../ui/sound/sound.ts';
  import MainButton from '../MainButton.svelte';
  import HeroChooser from './HeroChooser.svelte';
  import HeroRows from './HeroRows.svelte';
  import { ORDINALS, type CardMarks } from './offer.ts';
  import PickLayout from './PickLayout.svelte';
  import TeamSlots from './TeamSlots.svelte';
  import WheelPanel from './WheelPanel.svelte';

  interface Props {
    title: string;
    subtitle: string;
    /** At least three. */
    heroes: readonly Hero[];
    /** The picks so far, in order. */
    team?: readonly Hero[];
    /** Shown where the other side's team is no secret. */
    enemy?: Team;
    /** Stands above the buttons, and is told how many heroes are picked. */
    note: Snippet<[number]>;
    onlock: (team: Team) => void;
    onback: () => void;
    backLabel?: string;
  }

  let { heroes, team = $bindable([]), enemy, note, onlock, ...screen }: Props = $props();
  let lockButton = $state<HTMLButtonElement>();
  /** It stands until the team changes. */
  let refusal = $state.raw<{ team: readonly Hero[]; text: string }>();
  const complete = $derived(team.length === TEAM_SIZE);

  useKeys(() => [
    { keys: ['Backspace'], label: 'Take back the last hero', run: removeLast },
    { keys: ['r'], label: 'Pick at random', run: pickAtRandom },
    { keys: ['c'], label: 'Clear the team', run: clear },
  ]);

  function placeOf({ name }: Hero): number {
    return team.findIndex((member) => member.name === name);
  }

  function marksOf(hero: Hero): CardMarks {
    const badge = ORDINALS[placeOf(hero)];
    return { badge, chosen: badge !== undefined };
  }

  function refuse(text: string): void {
    playSound('error');
    refusal = { team, text };
  }

  function add(hero: Hero): void {
    team = [...team, hero];
    const effects = teammateFactors(hero, team).map(
      (one) => `${one.reason}: ${formatEffect(one)}.`,
    );
    playSound('pick');
    announce([`${hero.name} fights ${ORDINALS[placeOf(hero)]}.`, ...effects].join(' '));
  }

  function remove(hero: Hero): void {
    team = team.toSpliced(placeOf(hero), 1);
    playSound('unpick');
    announce(`${hero.name} leaves the team.`);
  }

  function toggle(hero: Hero): void {
    if (placeOf(hero) >= 0) remove(hero);
    else if (complete) refuse('Your team is full. Take a hero out to make room.');
    else add(hero);
  }

  function removeLast(): void {
    team.slice(-1).forEach(remove);
  }

  function clear(): void {
    team.forEach(remove);
  }

  function pickAtRandom(): void {
    team = [];
    randomTeam(heroes, createRandom(crypto.randomUUID(), 'suggestion')).forEach(add);
    lockButton?.focus();
  }

  function lock(): void {
    const locked = toTeam(team);
    if (!locked.ok) {
      refuse(`Pick ${formatCount(TEAM_SIZE - team.length, 'more hero', 'more heroes')} first.`);
      return;
    }
    playSound('lock');
    onlock(locked.value);
  }
</script>

<Screen {...screen}>
  {#snippet aside()}<StatLegend />{/snippet}
  <PickLayout>
    <HeroChooser {heroes} {marksOf} onchoose={toggle} onconfirm={complete ? lock : undefined} />
    {#snippet tray()}<TeamSlots
        bind:team
        onremove={remove}
        onpointed={() => lockButton?.focus()}
      />{/snippet}
    {#snippet advice()}
      {#if enemy}
        <Panel heading="The enemy, in order" padding="var(--s3)">
          <HeroRows heroes={enemy} label="The enemy" />
        </Panel>
      {/if}
      <WheelPanel {team} />
    {/snippet}
    {#snippet actions()}
      <div class="note soft">
        {#if refusal?.team === team}
          <p class="bad" role="alert">{refusal.text}</p>
        {:else}
          {@render note(team.length)}
        {/if}
      </div>
      <div class="pair">
        <Button wide icon={dice} onclick={pickAtRandom}>Random</Button>
        <Button wide onclick={clear}>Clear</Button>
      </div>
      <MainButton label="Lock in" ready={complete} bind:element={lockButton} onclick={lock} />
    {/snippet}
  </PickLayout>
</Screen>

<style>
  .note {
    display: grid;
    flex: none;
    align-items: center;
    min-height: 3.7rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .pair {
    display: grid;
    grid-template-columns: 1.25fr 1fr;
    gap: var(--s2);
  }
</style>

<script lang="ts">
  import dice from 'game-icon:rolling-dices';
  import type { Snippet } from 'svelte';
  import { TEAM_SIZE, type Hero, type Team } from '../../../../core/battle/hero.ts';
  import { randomTeam } from '../../../../core/battle/team.ts';
  import { createRandom } from '../../../../core/shared/random.ts';
  import Button from '../../../ui/Button.svelte';
  import StatLegend from '../../../ui/hero/StatLegend.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Screen from '../../../ui/Screen.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import MainButton from '../../../ui/MainButton.svelte';
  import HeroChooser from './HeroChooser.svelte';
  import { usePicking } from '../../../battle/lineup/picking.svelte.ts';
  import PickLayout from '../../../battle/lineup/PickLayout.svelte';
  import TeamSlots from '../../../battle/lineup/TeamSlots.svelte';
  import WheelPanel from '../../../battle/lineup/WheelPanel.svelte';
  import { t } from '../../../ui/text.ts';

  interface Props {
    title: string;
    subtitle: string;
    /** At least three. */
    heroes: readonly Hero[];
    /** The picks so far, in order. */
    team?: readonly Hero[];

    /** Stands above the buttons, and is told how many heroes are picked. */
    note: Snippet<[number]>;
    onlock: (team: Team) => void;
    onback: () => void;
    backLabel?: string;
  }

  let { heroes, team = $bindable([]), note, onlock, ...screen }: Props = $props();
  let lockButton = $state<HTMLButtonElement>();
  const picking = usePicking(
    () => team,
    (changed) => (team = changed),
  );
  const { marksOf, toggle, clear } = picking;
  const complete = $derived(team.length === TEAM_SIZE);

  useKeys(() => [{ keys: ['r'], label: t('arena.pick.random-key'), run: pickAtRandom }]);

  function pickAtRandom(): void {
    team = [];
    randomTeam(heroes, createRandom(crypto.randomUUID(), 'suggestion')).forEach(toggle);
    lockButton?.focus();
  }

  function lock(): void {
    const locked = picking.finish();
    if (!locked) return;
    playSound('lock');
    onlock(locked);
  }
</script>

<Screen {...screen}>
  {#snippet legend()}<StatLegend />{/snippet}
  <PickLayout>
    <HeroChooser {heroes} {marksOf} onchoose={toggle} {complete} />
    {#snippet tray()}<TeamSlots bind:team onremove={toggle} />{/snippet}
    {#snippet advice()}
      <WheelPanel {team} />
    {/snippet}
    {#snippet actions()}
      <div class="note soft">
        {#if picking.refusal}
          <p class="bad" role="alert">{picking.refusal}</p>
        {:else}
          {@render note(team.length)}
        {/if}
      </div>
      <div class="pair">
        <Button wide icon={dice} onclick={pickAtRandom}>{t('arena.pick.random')}</Button>
        <Button wide onclick={clear}>{t('arena.pick.clear')}</Button>
      </div>
      <MainButton
        label={t('arena.pick.lock')}
        ready={complete}
        bind:element={lockButton}
        onclick={lock}
      />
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
    display: flex;
    flex-wrap: wrap;
    gap: var(--s2);
  }

  .pair > :global(.button) {
    flex: auto;
    width: auto;
    padding-inline: var(--s2);
  }
</style>

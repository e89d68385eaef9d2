<script lang="ts">
  import { onMount } from 'svelte';
  import type { ScreenProps } from '../../../shell/game-entry.ts';
  import Screen from '../../../ui/Screen.svelte';
  import { t } from '../../../ui/text.ts';
  import { rememberedPair } from '../pick/draft.svelte.ts';
  import { DiceChoices } from './choices.svelte.ts';
  import DiceResult from './DiceResult.svelte';
  import DiceSetup from './DiceSetup.svelte';
  import LiveFight from './fight/LiveFight.svelte';
  import Replay from './fight/Replay.svelte';
  import DiceReview from './review/DiceReview.svelte';
  import { useSolver } from './solver.ts';
  import { DiceVisit } from './visit.svelte.ts';
  import { playersOf } from './words.ts';

  const { start }: ScreenProps = $props();
  const visit = new DiceVisit();
  const { live, fight, view } = $derived(visit);
  const drafts = rememberedPair('dice', { a: 'dwarf', b: 'elf' });
  const choices = new DiceChoices();

  useSolver();

  onMount(() => {
    void visit.open(start);
    // The menu can lead away from a fight, which History may then show.
    return () => void visit.live?.reveal();
  });
</script>

{#if start !== undefined && !visit.opened}
  <Screen title={t('dice.name')} scene="duel" bare><div></div></Screen>
{:else if view === 'setup' || view === 'new' || !live || !fight}
  <DiceSetup {visit} {drafts} bind:rival={choices.rival} bind:second={choices.second} />
{:else if view === 'fight'}
  {#key fight.opening.fight}
    <LiveFight
      {live}
      {fight}
      players={playersOf(live.run)}
      bind:showsChance={choices.showsChance}
      onplace={(placing) => live.act(placing, { unseen: true })}
      onend={() => visit.leaveFight('after')}
      onleave={() => visit.leaveFight('setup')}
    />
  {/key}
{:else if view === 'replay'}
  <Replay {fight} players={playersOf(live.run)} onleave={() => (visit.view = 'after')} />
{:else if view === 'review'}
  <DiceReview {fight} players={playersOf(live.run)} onclose={() => (visit.view = 'after')} />
{:else}
  <DiceResult {visit} {live} {fight} />
{/if}

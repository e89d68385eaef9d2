<script lang="ts">
  import laurels from 'game-icon:laurel-crown';
  import { onMount } from 'svelte';
  import { DEFAULT_DUEL_SETTINGS } from '../../../core/games/duel/settings.ts';
  import type { ScreenProps } from '../../shell/game-entry.ts';
  import { go } from '../../shell/navigation.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { useKeys } from '../../ui/keys.svelte.ts';
  import Screen from '../../ui/Screen.svelte';
  import DuelIntro from './DuelIntro.svelte';
  import FightScreen from './fight/FightScreen.svelte';
  import { LOOKS } from './looks.ts';
  import { draftPair } from './pick/draft.svelte.ts';
  import Setup from './pick/Setup.svelte';
  import StayOn from './pick/StayOn.svelte';
  import { DuelVisit } from './visit.svelte.ts';
  import { describeSettings } from './words.ts';

  const { start }: ScreenProps = $props();
  const visit = new DuelVisit();
  const last = $derived(visit.fights.at(-1));
  let settings = $state.raw(DEFAULT_DUEL_SETTINGS);
  const drafts = draftPair('wizard', 'demon');

  const show = (view: DuelVisit['view']) => (): void => {
    visit.view = view;
  };

  function quit(): void {
    go({ screen: 'home' });
  }

  useKeys(() => {
    if (visit.view === 'stay-on')
      return [{ keys: ['w'], label: 'Watch again', run: show('replay') }];
    return visit.view === 'setup' && last
      ? [{ keys: ['c'], label: 'Continue the last game', run: show('stay-on') }]
      : [];
  });

  onMount(() => {
    void visit.open(start);
    // The menu can lead away from a fight, which History may then show.
    return () => {
      if (visit.view === 'fight') void visit.live?.reveal();
    };
  });
</script>

{#if visit.view === 'setup' || !last}
  <Screen title="Choose two creatures" subtitle="Duel" scene="duel" backLabel="Home" onback={quit}>
    {#snippet aside()}
      {#if last}
        <Button
          size="small"
          icon={LOOKS[last.champion.kind].figure}
          hint="C"
          onclick={show('stay-on')}
        >
          Continue streak of {last.streak}
        </Button>
      {/if}
      <p class="best">
        <Icon path={laurels} size="1.5rem" color="var(--gold)" />
        Best streak <b class="display">{visit.best}</b>
      </p>
    {/snippet}
    <Setup
      {drafts}
      bind:settings
      onfight={(first, opponent) => visit.start(settings, first, opponent)}
    />
  </Screen>
  <DuelIntro />
{:else if visit.view === 'fight'}
  <FightScreen
    fight={last}
    onend={() => visit.finish('stay-on')}
    onleave={() => visit.finish('setup')}
  />
{:else if visit.view === 'replay'}
  <FightScreen fight={last} onleave={show('stay-on')} />
{:else}
  <Screen
    title="Winner stays on"
    subtitle={describeSettings(last.settings)}
    scene="duel"
    onback={show('setup')}
  >
    {#snippet aside()}
      <Button size="small" hint="W" onclick={show('replay')}>Watch again</Button>
    {/snippet}
    <StayOn
      fights={visit.fights}
      best={visit.best}
      newBest={visit.newBest}
      onfight={(opponent) => visit.stayOn(opponent)}
      onnew={show('setup')}
      onquit={quit}
    />
  </Screen>
{/if}

<style>
  .best {
    display: flex;
    align-items: center;
    gap: var(--s2);
    color: var(--text-soft);
  }

  b {
    color: var(--gold-hi);
    font-size: var(--fs-head);
  }
</style>

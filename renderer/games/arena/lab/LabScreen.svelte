<script lang="ts">
  import flask from 'game-icon:round-bottom-flask';
  import { TEAM_SIZE } from '../../../../core/battle/hero.ts';
  import { TICKS_PER_MINUTE, type MatchSetup, playMatch } from '../../../../core/battle/match.ts';
  import RosterChooser from '../../../heroes/RosterChooser.svelte';
  import { shelf } from '../../../heroes/shelf.svelte.ts';
  import { session } from '../../../shell/session.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { showFigures } from '../../../ui/hero/hero-figures.svelte.ts';
  import Screen from '../../../ui/Screen.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import MatchPlayer from '../../../battle/MatchPlayer.svelte';
  import { t } from '../../../ui/text.ts';
  import { limitOptions } from '../menu/tiles.ts';
  import { Experiment } from './experiment.svelte.ts';
  import Workbench from './Workbench.svelte';

  interface Props {
    onexit: () => void;
  }

  const { onexit }: Props = $props();
  let watched = $state.raw<MatchSetup>();
  const experiment = new Experiment();
  const { heroes } = $derived(experiment);

  showFigures(() => shelf.get(experiment.roster).figures);
</script>

{#if watched}
  <MatchPlayer
    players={{ a: session.player, b: t('arena.enemy') }}
    match={playMatch(watched)}
    npcSide="b"
    onclose={() => (watched = undefined)}
    closeLabel={t('lab.title')}
  />
{:else}
  <Screen
    title={t('lab.title')}
    subtitle={t('lab.subtitle')}
    onback={onexit}
    backLabel={t('arena.title')}
  >
    {#snippet aside()}
      <RosterChooser bind:value={experiment.roster} />
      <Segmented
        label={t('arena.limit.title')}
        labelPlace="hidden"
        options={limitOptions()}
        bind:value={experiment.minutes}
      />
    {/snippet}
    {#if heroes.length >= TEAM_SIZE}
      <Workbench
        {heroes}
        {experiment}
        limit={experiment.minutes * TICKS_PER_MINUTE}
        onwatch={(setup) => (watched = setup)}
      />
    {:else}
      <EmptyState
        figure={flask}
        title={t('arena.menu.too-few')}
        text={t('lab.too-few', { needed: TEAM_SIZE, count: heroes.length })}
      >
        <Button onclick={() => (experiment.roster = 'five-houses')}>
          {t('lab.use-five-houses')}
        </Button>
      </EmptyState>
    {/if}
  </Screen>
{/if}

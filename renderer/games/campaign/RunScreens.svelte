<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import type { CampaignShape } from '../../../core/games/campaign/run.ts';
  import type {
    Battle,
    CampaignState,
    CampaignStep,
    Lineup,
  } from '../../../core/games/campaign/state.ts';
  import { providePowerLooks } from '../../battle/powers.ts';
  import type { LiveRun } from '../../runs/live-run.svelte.ts';
  import { session } from '../../shell/session.svelte.ts';
  import { playSound } from '../../ui/sound/sound.ts';
  import Aftermath from './fight/Aftermath.svelte';
  import BossEntrance from './fight/BossEntrance.svelte';
  import Stage from './fight/Stage.svelte';
  import LineupScreen from './lineup/LineupScreen.svelte';
  import { lookOf } from './looks.ts';
  import MapScreen from './map/MapScreen.svelte';
  import Muster from './Muster.svelte';
  import OffersScreen from './offers/OffersScreen.svelte';

  interface Props {
    live: LiveRun<CampaignShape>;
    ending: Snippet;
  }

  const { live, ending }: Props = $props();
  const { phase, tables, act, path } = $derived(live.state);
  /** The state in which the last line-up was sent. What follows it is shown first as a battle. */
  let foughtFrom = $state.raw<CampaignState>();
  /** The act whose boss has made its entrance. */
  let introduced = $state<number>();

  const fought = $derived.by(
    (): { before: CampaignState; step: CampaignStep; battle: Battle } | undefined => {
      const step = live.steps.at(-1);
      const battle = step?.events.find((event) => event.kind === 'battle')?.battle;
      if (!foughtFrom || foughtFrom === live.state || !step || !battle) return undefined;
      return { before: foughtFrom, step, battle };
    },
  );

  function fight(lineup: Lineup): void {
    foughtFrom = live.state;
    playSound('lock');
    void live.act({ type: 'fight', lineup }, { unseen: true });
  }

  function reveal(): void {
    void live.reveal();
  }

  function moveOn(): void {
    foughtFrom = undefined;
    reveal();
  }

  providePowerLooks((source) => lookOf(tables, source));
  // The menu can lead away from a battle, which History may then show.
  onDestroy(reveal);
</script>

{#if fought}
  {const shown = $derived(fought)}
  <Stage {tables} battle={shown.battle} player={session.player} onleave={moveOn}>
    {#snippet afterwards(again)}<Aftermath
        {...shown}
        onshown={reveal}
        onagain={again}
        ondone={moveOn}
      />{/snippet}
  </Stage>
{:else if phase.kind === 'muster'}
  <Muster {live} candidates={phase.candidates} />
{:else if phase.kind === 'map'}
  <MapScreen {live} />
{:else if phase.kind === 'battle'}
  {#if phase.encounter.boss && phase.tries === 0 && introduced !== act}
    <BossEntrance {tables} boss={phase.encounter.boss} ondone={() => (introduced = act)} />
  {:else}
    <LineupScreen {live} {phase} onfight={fight} />
  {/if}
{:else if phase.kind === 'offers'}
  {#key `${act}:${path.length}:${phase.venue}`}<OffersScreen {live} {phase} />{/key}
{:else}
  {@render ending()}
{/if}

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { CUP } from '../../../core/games/index.ts';
  import type { CupChoices, CupShape } from '../../../core/games/cup/run.ts';
  import { LiveRun } from '../../runs/live-run.svelte.ts';
  import { Lobby } from '../../runs/lobby.svelte.ts';
  import { CONTINUE, type ScreenProps } from '../../shell/game-entry.ts';
  import { go } from '../../shell/navigation.svelte.ts';
  import Screen from '../../ui/Screen.svelte';
  import { t } from '../../ui/text.ts';
  import LiveCup from './LiveCup.svelte';
  import Setup from './Setup.svelte';
  import { hostNamed, loadHosts, type NamedHost } from './words.ts';

  /** `start` is a Cup to continue, or the id of the game that the player came from. */
  const { start }: ScreenProps = $props();
  const lobby = new Lobby(CUP);
  let hosts = $state.raw<NamedHost[]>();
  let live = $state.raw<LiveRun<CupShape>>();
  let settingUp = $state(false);
  const origin = $derived(hosts?.find(({ id }) => id === start));
  const back = $derived({
    backLabel: origin?.name() ?? t('common.home'),
    onback: () => go({ screen: origin?.id ?? 'home' }),
  });

  onMount(async () => {
    const [loaded, saved] = await Promise.all([loadHosts(), lobby.resume(start ?? CONTINUE)]);
    live = saved && new LiveRun(CUP, saved);
    hosts = loaded;
  });

  async function begin(choices: CupChoices): Promise<void> {
    const begun = await lobby.start({ typed: '' }, choices);
    if (!begun) return;
    live = new LiveRun(CUP, begun);
    settingUp = false;
  }
</script>

{#if !hosts}
  <Screen title={t('cup.name')} bare><div></div></Screen>
{:else if live && !settingUp}
  <LiveCup
    {live}
    host={hostNamed(hosts, live.run.setup.host)}
    onnew={() => (settingUp = true)}
    {...back}
  />
{:else}
  <Setup
    {hosts}
    origin={origin?.id}
    last={untrack(() => live?.run.setup)}
    refusal={lobby.refusal}
    endsCup={live?.state.outcome === null}
    onstart={begin}
    {...live ? { backLabel: t('cup.name'), onback: () => (settingUp = false) } : back}
  />
{/if}

<script lang="ts">
  import swords from 'game-icon:crossed-swords';
  import trophy from 'game-icon:laurels-trophy';
  import chart from 'game-icon:progression';
  import helmet from 'game-icon:samurai-helmet';
  import wizard from 'game-icon:wizard-face';
  import { tick, type Component, type Snippet } from 'svelte';
  import Screen from '../ui/Screen.svelte';
  import { provideStage } from '../ui/stage.ts';
  import Tabs from '../ui/Tabs.svelte';
  import ArenaTab from '../games/arena/history/ArenaTab.svelte';
  import { MatchList } from '../games/arena/history/match-list.svelte.ts';

  const TABS = [
    { value: 'arena', label: 'Arena', icon: swords },
    { value: 'duel', label: 'Duel', icon: wizard },
    { value: 'survival', label: 'Survival', icon: helmet },
    { value: 'stats', label: 'Stats', icon: chart },
    { value: 'achievements', label: 'Achievements', icon: trophy },
  ] as const;
  type Tab = (typeof TABS)[number]['value'];

  const LATER_PAGES: Record<Exclude<Tab, 'arena'>, () => Promise<{ default: Component }>> = {
    duel: () => import('../games/duel/DuelHistory.svelte'),
    survival: () => import('../games/survival/SurvivalHistory.svelte'),
    stats: () => import('../games/arena/stats/StatsTab.svelte'),
    achievements: () => import('./AchievementsTab.svelte'),
  };

  const list = new MatchList();
  let tab = $state<Tab>('arena');
  let staged = $state.raw<Snippet>();
  let opener: Element | null = null;

  provideStage((screen) => {
    if (!staged) opener = document.activeElement;
    staged = screen;
    if (!screen) void tick().then(refocus);
  });

  function refocus(): void {
    const target = opener?.isConnected ? opener : document.querySelector('main');
    if (target instanceof HTMLElement) target.focus();
  }

  /** A control that is about to be hidden would keep the staged screen from taking the focus. */
  $effect.pre(() => {
    if (staged && opener instanceof HTMLElement) opener.blur();
  });

  $effect(() => list.follow());
</script>

<div class={['lists', { covered: staged }]} inert={staged !== undefined}>
  <Screen
    title="History"
    subtitle="Every game played on this PC"
    scene="none"
    backLabel="Close"
    onback={staged ? undefined : () => window.close()}
  >
    <Tabs label="History" tabs={TABS} bind:value={tab}>
      {#snippet children(shown)}
        {#if shown === 'arena'}
          <ArenaTab {list} covered={staged !== undefined} />
        {:else}
          {#await LATER_PAGES[shown]() then { default: Page }}<Page />{/await}
        {/if}
      {/snippet}
    </Tabs>
  </Screen>
</div>
{@render staged?.()}

<style>
  /* The panels would hide nearly all of a landscape, and the window opens sooner without one. */
  .lists {
    height: 100%;
    background: linear-gradient(#3a130d, var(--ground) 45%);
  }

  /* Still laid out, so that the lists keep their places. */
  .covered {
    position: absolute;
    inset: 0;
    visibility: hidden;
  }
</style>

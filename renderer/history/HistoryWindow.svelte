<script lang="ts">
  import trophy from 'game-icon:laurels-trophy';
  import { tick, type Component, type Snippet } from 'svelte';
  import { itemAt } from '../../core/shared/lists.ts';
  import { allGames, type HistoryPage } from '../shell/game-entry.ts';
  import Screen from '../ui/Screen.svelte';
  import { provideStage } from '../ui/stage.ts';
  import Tabs from '../ui/Tabs.svelte';
  import { t } from '../ui/text.ts';

  const pages: readonly HistoryPage[] = [
    ...allGames().flatMap(({ history }) => history),
    ...allGames().flatMap(({ stats }) => stats ?? []),
    {
      id: 'achievements',
      label: () => t('achievements.title'),
      icon: trophy,
      load: () => import('../achievements/AchievementList.svelte'),
    },
  ];

  let tab = $state(itemAt(pages, 0).id);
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

  $effect(() => {
    document.title = t('shell.title', { screen: t('common.history') });
  });
</script>

<div class={['lists', { covered: staged }]} inert={staged !== undefined}>
  <Screen
    title={t('common.history')}
    subtitle={t('home.history.subtitle')}
    scene="none"
    backLabel={t('common.close')}
    onback={staged ? undefined : () => window.close()}
  >
    <Tabs
      label={t('common.history')}
      tabs={pages.map(({ id, label, icon }) => ({ value: id, label: label(), icon }))}
      bind:value={tab}
    >
      {#snippet children(shown)}
        {#await pages.find(({ id }) => id === shown)?.load() then loaded}
          {const Page = loaded?.default as Component<{ covered: boolean }>}
          <Page covered={staged !== undefined} />
        {/await}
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

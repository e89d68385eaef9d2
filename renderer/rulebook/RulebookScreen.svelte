<script lang="ts">
  import laurels from 'game-icon:laurel-crown';
  import { itemAt } from '../../core/shared/lists.ts';
  import { allGames, type Page } from '../shell/game-entry.ts';
  import { goHome } from '../shell/navigation.svelte.ts';
  import { useKeys } from '../ui/keys.svelte.ts';
  import Screen from '../ui/Screen.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { t } from '../ui/text.ts';

  const RECORDS: Page = {
    id: 'records',
    label: () => t('records.chapter'),
    icon: laurels,
    load: () => import('./RecordsChapter.svelte'),
  };

  const chapters = [...allGames().flatMap((game) => game.chapters), RECORDS];
  const tabs = $derived(
    chapters.map(({ id, label, icon }) => ({ value: id, label: label(), icon })),
  );
  let open = $state(itemAt(chapters, 0).id);

  useKeys(() => [
    ...tabs.slice(0, 10).map(({ value, label }, index) => ({
      keys: [`${(index + 1) % 10}`],
      label: t('home.rules.read', { chapter: label }),
      run: () => (open = value),
    })),
    { keys: ['ArrowLeft', 'ArrowRight'], label: t('home.rules.turn'), run: turn },
  ]);

  function turn({ key }: KeyboardEvent): void {
    const step = key === 'ArrowRight' ? 1 : chapters.length - 1;
    const index = chapters.findIndex(({ id }) => id === open);
    open = itemAt(chapters, (index + step) % chapters.length).id;
  }
</script>

<Screen
  title={t('common.rules')}
  subtitle={t('home.rules.subtitle')}
  backLabel={t('common.home')}
  onback={goHome}
>
  <div class="book">
    <Tabs label={t('home.rules.chapters')} {tabs} bind:value={open} scrolls>
      <div class="chapter">
        {#await chapters
          .find(({ id }) => id === open)
          ?.load() then chapter}{#if chapter}<chapter.default />{/if}{/await}
      </div>
    </Tabs>
  </div>
</Screen>

<style>
  .book {
    display: flex;
    justify-self: center;
    width: min(100%, 80rem);
  }

  .chapter {
    display: flex;
    flex-direction: column;
    gap: var(--s3);
  }

  .chapter > :global(*) {
    flex-shrink: 0;
  }
</style>

<script lang="ts">
  import campfire from 'game-icon:campfire';
  import cardPick from 'game-icon:card-pick';
  import crossedSwords from 'game-icon:crossed-swords';
  import wizardFace from 'game-icon:wizard-face';
  import yinYang from 'game-icon:yin-yang';
  import { go } from '../shell/navigation.svelte.ts';
  import { useKeys } from '../ui/keys.svelte.ts';
  import Screen from '../ui/Screen.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import ArenaChapter from '../games/arena/rules/ArenaChapter.svelte';
  import DraftChapter from '../games/arena/rules/DraftChapter.svelte';
  import DuelChapter from '../games/duel/DuelChapter.svelte';
  import ElementsChapter from '../games/arena/rules/ElementsChapter.svelte';
  import SurvivalChapter from '../games/survival/SurvivalChapter.svelte';

  const CHAPTERS = [
    { value: 'arena', label: 'Arena', icon: crossedSwords, Page: ArenaChapter },
    { value: 'elements', label: 'Elements', icon: yinYang, Page: ElementsChapter },
    { value: 'draft', label: 'Draft', icon: cardPick, Page: DraftChapter },
    { value: 'duel', label: 'Duel', icon: wizardFace, Page: DuelChapter },
    { value: 'survival', label: 'Survival', icon: campfire, Page: SurvivalChapter },
  ];

  let open = $state('arena');
  const chapter = $derived(CHAPTERS.find(({ value }) => value === open));

  useKeys(() =>
    CHAPTERS.map(({ value, label }, index) => ({
      keys: [`${index + 1}`],
      label: `Read about: ${label}`,
      run: () => (open = value),
    })),
  );
</script>

<Screen
  title="Rules"
  subtitle="How each mode is played and won"
  backLabel="Home"
  onback={() => go({ screen: 'home' })}
>
  <div class="book">
    <Tabs label="Chapters" tabs={CHAPTERS} bind:value={open} scrolls>
      <div class="chapter">
        {#if chapter}<chapter.Page />{/if}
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

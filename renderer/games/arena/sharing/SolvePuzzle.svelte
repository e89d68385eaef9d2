<script lang="ts">
  import { go, shownScreen } from '../../../shell/navigation.svelte.ts';
  import { t } from '../../../ui/text.ts';
  import { playerName } from '../names.ts';
  import PuzzleScreen from '../puzzles/PuzzleScreen.svelte';

  const shared = shownScreen()?.shared;

  function leave(): void {
    go({ screen: 'home' });
  }
</script>

{#if shared?.kind === 'puzzle'}
  <PuzzleScreen
    book={undefined}
    page={{ id: 'shared', puzzle: shared.puzzle, author: playerName(shared.author) }}
    onback={leave}
    backLabel={t('common.home')}
  />
{/if}

<script lang="ts">
  import { goHome, shownScreen } from '../../../shell/navigation.svelte.ts';
  import { t } from '../../../ui/text.ts';
  import { playerName } from '../names.ts';
  import PuzzleScreen from '../puzzles/PuzzleScreen.svelte';

  const shared = shownScreen()?.shared;
</script>

{#if shared?.kind === 'puzzle'}
  <PuzzleScreen
    book={undefined}
    page={{ id: 'shared', puzzle: shared.puzzle, author: playerName(shared.author) }}
    onback={goHome}
    backLabel={t('common.home')}
  />
{/if}

<script lang="ts">
  import type { Component } from 'svelte';
  import { itemAt } from '../../core/shared/lists.ts';
  import { entryOf } from '../shell/game-entry.ts';
  import { shownScreen } from '../shell/navigation.svelte.ts';

  /** A game's tab of History knows how to replay its runs, and `RunHistory` shows only the shared one. */
  const shared = shownScreen()?.shared;
  const page = shared?.kind === 'run' ? itemAt(entryOf(shared.game.id).history, 0) : undefined;
</script>

{#await page?.load() then loaded}
  {const Page = loaded?.default as Component<{ covered: boolean }>}
  <Page covered />
{/await}

<script lang="ts">
  import { nextMatch, type CupState } from '../../../core/games/cup/game.ts';
  import Bracket from './Bracket.svelte';
  import Table from './Table.svelte';
  import type { Face } from './words.ts';

  /** Where a Cup stands: its bracket, or its table. */
  interface Props {
    cup: CupState;
    faces: readonly Face[];
  }

  const { cup, faces }: Props = $props();
  const View = $derived(cup.setup.form === 'knockout' ? Bracket : Table);
</script>

<View fixtures={cup.fixtures} {faces} next={nextMatch(cup)?.fixture} />

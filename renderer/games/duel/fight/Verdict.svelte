<script lang="ts">
  import type { Fight } from '../../../../core/games/duel/game.ts';
  import Banner from '../../../fight/Banner.svelte';

  interface Props {
    fight: Fight;
  }

  const { fight }: Props = $props();
  const endsStreak = $derived(fight.number > 1 && fight.winner === 'b');
</script>

<Banner
  outcome={endsStreak ? 'defeat' : 'victory'}
  title="{fight.champion.name} wins"
  detail="{fight.fallen.title} is destroyed{endsStreak ? ', and its streak ends' : ''}."
/>

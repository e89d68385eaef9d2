<script lang="ts">
  import type { Fight } from '../../../../core/games/duel/game.ts';
  import Banner from '../../../fight/Banner.svelte';
  import { t } from '../../../ui/text.ts';
  import { titleOf } from '../words.ts';

  interface Props {
    fight: Fight;
  }

  const { fight }: Props = $props();
  const endsStreak = $derived(fight.number > 1 && fight.winner === 'b');
</script>

<Banner
  outcome={endsStreak ? 'defeat' : 'victory'}
  title={t('duel.verdict.title', { name: fight.champion.name })}
  detail={t('duel.verdict.detail', { fallen: titleOf(fight.fallen), endsStreak })}
/>

<script lang="ts">
  import type { Entrant } from '../../../../core/games/duel/creatures/summon.ts';
  import Banner from '../../../fight/Banner.svelte';
  import { t } from '../../../ui/text.ts';
  import { titleOf } from '../words.ts';

  interface Props {
    champion: Entrant;
    fallen: Entrant;
    /** The fight's, from 1. */
    number: number;
    /** The winner's. */
    streak: number;
    /** By the player. Where no side is the player's, the end of a streak is the defeat. */
    lost?: boolean | undefined;
  }

  const { champion, fallen, number, streak, lost }: Props = $props();
  const endsStreak = $derived(number > streak && streak === 1);
</script>

<Banner
  outcome={(lost ?? endsStreak) ? 'defeat' : 'victory'}
  title={t('duel.verdict.title', { name: champion.name })}
  detail={t('duel.verdict.detail', { fallen: titleOf(fallen), endsStreak })}
/>

<script lang="ts">
  import type { Battle } from '../../../../core/games/campaign/state.ts';
  import { explainEnd } from '../../../battle/narration.ts';
  import Banner from '../../../fight/Banner.svelte';
  import { t } from '../../../ui/text.ts';

  interface Props {
    battle: Battle;
  }

  const OUTCOMES = { win: 'victory', draw: 'draw', loss: 'defeat' } as const;

  const { battle }: Props = $props();
  const { result, match } = $derived(battle);
</script>

<Banner
  outcome={OUTCOMES[result]}
  title={t(`campaign.result.${result}`)}
  detail={result === 'win' && match.winner === 'draw'
    ? t('campaign.result.granted')
    : explainEnd(match)}
/>

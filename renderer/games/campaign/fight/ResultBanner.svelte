<script lang="ts">
  import type { Battle } from '../../../../core/games/campaign/state.ts';
  import { explainEnd } from '../../../battle/narration.ts';
  import Banner from '../../../fight/Banner.svelte';
  import { formatNumber } from '../../../ui/format.ts';
  import { t } from '../../../ui/text.ts';

  interface Props {
    battle: Battle;
  }

  const OUTCOMES = { win: 'victory', draw: 'draw', loss: 'defeat' } as const;

  const { battle }: Props = $props();
  const { result, match } = $derived(battle);

  function explain(): string {
    if (result === 'win' && match.winner === 'draw') return t('campaign.result.granted');
    if (match.winner !== 'b') return explainEnd(match);
    // The title names no winner, so the larger count would be taken for the player's.
    const { survivors, timedOut } = match;
    const ticks = formatNumber(match.ticks);
    return t('campaign.result.beaten', { own: survivors.a, theirs: survivors.b, timedOut, ticks });
  }
</script>

<Banner outcome={OUTCOMES[result]} title={t(`campaign.result.${result}`)} detail={explain()} />

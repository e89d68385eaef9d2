<script lang="ts">
  import { entrantOn, type DiceState } from '../../../../core/games/duel/dice/game.ts';
  import { otherSide } from '../../../../core/shared/sides.ts';
  import Banner from '../../../fight/Banner.svelte';
  import { t } from '../../../ui/text.ts';
  import Verdict from '../fight/Verdict.svelte';

  interface Props {
    state: DiceState;
  }

  const { state }: Props = $props();
  const { winner, setup, fight } = $derived(state);
  const lost = $derived(winner === 'b' && 'level' in setup.rival);
</script>

{#if winner === null}
  <Banner outcome="draw" title={t('dice.unfinished')} />
{:else}
  <Verdict
    champion={entrantOn(state, winner)}
    fallen={entrantOn(state, otherSide(winner))}
    number={fight}
    streak={state.streaks[winner]}
    {lost}
  />
{/if}

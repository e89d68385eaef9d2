<script lang="ts">
  import { fightsOf, type DuelRun } from '../../../../core/games/duel/run.ts';
  import FightScreen from '../fight/FightScreen.svelte';

  interface Props {
    run: DuelRun;
    /** The number of the one fight to show. Without it, each follows the one before. */
    only: number | undefined;
    onleave: () => void;
  }

  const { run, only, onleave }: Props = $props();
  let queue = $derived(fightsOf(run).filter(({ number }) => number === (only ?? number)));
</script>

{#each queue.slice(0, 1) as fight (fight)}
  <FightScreen
    {fight}
    onend={queue.length > 1 ? () => (queue = queue.slice(1)) : undefined}
    {onleave}
  />
{/each}

<script lang="ts">
  import type { RunState } from '../../../../core/games/survival/state.ts';
  import { PLACE_NAMES, PRIZES } from '../../../../core/games/survival/tables.ts';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Prompt from './Prompt.svelte';

  interface Props {
    state: RunState;
    ondone: () => void;
  }

  const { state, ondone }: Props = $props();
  const died = $derived(state.outcome === 'died');
  const label = $derived(state.outcome ? 'Read the story' : 'Back to the map');

  useKeys(() => [{ keys: ['Enter'], label, run: ondone }]);
</script>

<Prompt title={died ? 'You fall' : `The ${PLACE_NAMES[state.place]} is cleared`} urgent={died}>
  {#snippet text()}You hold {state.prizes.length} of {PRIZES.length} prizes.{/snippet}
  <Button variant="primary" hint="Enter" autofocus onclick={ondone}>
    {label}
  </Button>
</Prompt>

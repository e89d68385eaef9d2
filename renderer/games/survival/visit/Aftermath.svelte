<script lang="ts">
  import type { RunState } from '../../../../core/games/survival/state.ts';
  import { PRIZES } from '../../../../core/games/survival/tables.ts';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import { t } from '../../../ui/text.ts';
  import { placeName } from '../words.ts';
  import Prompt from './Prompt.svelte';

  interface Props {
    state: RunState;
    /** The player turned away, and did not clear the place. */
    left: boolean;
    ondone: () => void;
  }

  const { state, left, ondone }: Props = $props();
  const died = $derived(state.outcome === 'died');
  const label = $derived(t(state.outcome ? 'survival.visit.story' : 'survival.to-map'));
  const title = $derived.by(() => {
    if (died) return t('survival.visit.fall');
    if (left) return t('survival.visit.away');
    return t('survival.visit.cleared', { place: placeName(state.place) });
  });

  useKeys(() => [{ keys: ['Enter'], label, run: ondone }]);
</script>

<Prompt {title} urgent={died}>
  {#snippet text()}{t('survival.visit.prizes', {
      prizes: state.prizes.length,
      all: PRIZES.length,
    })}{/snippet}
  <Button variant="primary" hint="Enter" autofocus onclick={ondone}>{label}</Button>
</Prompt>

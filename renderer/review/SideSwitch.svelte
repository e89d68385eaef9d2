<script lang="ts">
  import { otherSide, SIDES, type Side, type Sides } from '../../core/shared/sides.ts';
  import { useKeys } from '../ui/keys.svelte.ts';
  import Segmented from '../ui/Segmented.svelte';
  import { t } from '../ui/text.ts';

  /** Chooses whose choices are reviewed. */
  interface Props {
    players: Sides<string>;
    side: Side;
  }

  let { players, side = $bindable() }: Props = $props();

  useKeys(() => [
    { keys: ['s'], label: t('review.side.key'), run: () => (side = otherSide(side)) },
  ]);
</script>

<Segmented
  label={t('review.side')}
  labelPlace="beside"
  options={SIDES.map((value) => ({ value, label: players[value] }))}
  bind:value={side}
>
  {#snippet face({ label })}<span class="truncate">{label}</span>{/snippet}
</Segmented>

<style>
  span {
    max-width: 8rem;
  }
</style>

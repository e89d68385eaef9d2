<script lang="ts">
  import { itemAt } from '../../core/shared/lists.ts';
  import { go } from '../shell/navigation.svelte.ts';
  import { useKeys } from '../ui/keys.svelte.ts';
  import Segmented from '../ui/Segmented.svelte';
  import { t } from '../ui/text.ts';

  /** Leads from one way to play a mode to another. It stands in the header of each one's first screen. */
  interface Props {
    current: string;
    /** `id` is a game's route. */
    variants: readonly { readonly id: string; readonly label: string; readonly icon: string }[];
  }

  const { current, variants }: Props = $props();
  const next = $derived(
    itemAt(variants, (variants.findIndex(({ id }) => id === current) + 1) % variants.length),
  );

  useKeys(() => [
    {
      keys: ['v'],
      label: t('runs.variant.key', { name: next.label }),
      run: () => go({ screen: next.id }),
    },
  ]);
</script>

<Segmented
  label={t('runs.variant')}
  labelPlace="hidden"
  options={variants.map(({ id, label, icon }) => ({ value: id, label, icon }))}
  value={current}
  onchange={(screen) => go({ screen })}
/>

<script lang="ts">
  import { isHelpful } from '../../../../core/battle/factors.ts';
  import type { Bond } from '../../../../core/games/arena/scouting.ts';
  import EffectText from '../../../ui/hero/EffectText.svelte';
  import { formatEffect } from '../../../ui/hero/stat-text.ts';
  import { t } from '../../../ui/text.ts';
  import ScoutRow from './ScoutRow.svelte';

  interface Props {
    bond: Bond;
  }

  const { bond }: Props = $props();
  const { mate, gives, gets } = $derived(bond);
  const factor = $derived(gives ?? gets);
  const title = $derived.by(() => {
    if (!factor) return mate.name;
    const relation = isHelpful(factor) ? 'feeds' : 'counters';
    return t(`arena.draft.scout.${gives ? 'gives' : 'gets'}.${relation}`, { hero: mate.name });
  });
  const effect = $derived(factor ? formatEffect(factor) : t('arena.draft.scout.same'));
</script>

<ScoutRow hero={mate} {title}>
  <p class="soft truncate" title={effect}>
    {#if factor}<EffectText effect={factor} />{:else}{effect}{/if}
  </p>
</ScoutRow>

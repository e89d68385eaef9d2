<script lang="ts">
  import type { Placing } from '../../../../../core/games/duel/creatures/creature.ts';
  import { SLOTS } from '../../../../../core/games/duel/dice/turn.ts';
  import Icon from '../../../../ui/Icon.svelte';
  import { t } from '../../../../ui/text.ts';
  import Die from '../Die.svelte';
  import { SLOT_LOOKS } from '../words.ts';

  interface Props {
    placing: Placing;
  }

  const { placing }: Props = $props();
</script>

<span class="placed" role="img" aria-label={t('dice.placing', { ...placing })}>
  {#each SLOTS as slot (slot)}
    <Icon path={SLOT_LOOKS[slot].figure} color={SLOT_LOOKS[slot].color} size="1.05rem" />
    <Die pips={placing[slot]} size="1.5rem" />
  {/each}
</span>

<style>
  .placed {
    display: grid;
    grid-template-columns: repeat(2, auto 1.85rem) auto auto;
    align-items: center;
    justify-content: start;
    gap: 0.2rem;
  }
</style>

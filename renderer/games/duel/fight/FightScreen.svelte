<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Screen from '../../../ui/Screen.svelte';
  import { t } from '../../../ui/text.ts';
  import { titleOf } from '../words.ts';
  import FightView from './FightView.svelte';

  type Props = ComponentProps<typeof FightView>;

  const { fight, onend, onleave }: Props = $props();
  const { a, b } = $derived(fight.fighters);
</script>

<Screen
  title={t('duel.fight.title', { a: titleOf(a), b: titleOf(b) })}
  scene="duel"
  bare
  onback={onleave}
>
  <FightView {fight} {onend} {onleave} />
</Screen>

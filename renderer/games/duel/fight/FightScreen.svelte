<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Screen from '../../../ui/Screen.svelte';
  import FightView from './FightView.svelte';

  type Props = ComponentProps<typeof FightView>;

  const { fight, onend, onleave }: Props = $props();
  const { a, b } = $derived(fight.fighters);
</script>

<Screen title="{a.title} against {b.title}" scene="duel" bare onback={onleave}>
  <FightView {fight} {onend} {onleave} />
</Screen>

<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { MatchRecord } from '../../core/arena/record.ts';
  import MatchPlayer from './MatchPlayer.svelte';

  /** A logged match, just played or replayed. */
  interface Props extends Omit<
    ComponentProps<typeof MatchPlayer>,
    'players' | 'setup' | 'npcSide'
  > {
    record: MatchRecord;
  }

  let { record, watched = $bindable(false), ...rest }: Props = $props();
</script>

<MatchPlayer
  players={record.players}
  setup={record.setup}
  npcSide={record.npc?.side}
  bind:watched
  {...rest}
/>

<script lang="ts">
  import lantern from 'game-icon:lantern-flame';
  import Button from '../../ui/Button.svelte';
  import { useKeys } from '../../ui/keys.svelte.ts';
  import Tooltip from '../../ui/Tooltip.svelte';
  import type { LiveRun } from './live-run.svelte.ts';

  interface Props {
    live: LiveRun;
    size?: 'small' | 'medium';
  }

  const { live, size }: Props = $props();

  function ask(): void {
    void live.askHint();
  }

  useKeys(() => [{ keys: ['h'], label: 'Ask for a hint', run: ask }]);
</script>

<Tooltip tip="The next step of par play. A run that uses hints is marked." wrapsControl>
  <Button {size} icon={lantern} hint="h" onclick={ask}>Hint</Button>
</Tooltip>

<script lang="ts">
  import { storyOf } from '../../../../core/games/survival/run.ts';
  import Button from '../../../ui/Button.svelte';
  import ConfirmDialog from '../../../ui/ConfirmDialog.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { LiveRun } from '../live-run.svelte.ts';
  import Chapters from './Chapters.svelte';
  import SeedLine from './SeedLine.svelte';

  interface Props {
    live: LiveRun;
    onclose: () => void;
  }

  const { live, onclose }: Props = $props();
  let abandoning = $state(false);
</script>

<Dialog title="Journal" width="40rem" {onclose}>
  <div class="pages"><Chapters chapters={storyOf(live.run).chapters} /></div>
  <SeedLine run={live.run} />
  {#snippet actions()}
    <Button onclick={() => (abandoning = true)}>Abandon the run</Button>
    <Button variant="primary" autofocus onclick={onclose}>Back to the map</Button>
  {/snippet}
</Dialog>

<ConfirmDialog
  bind:open={abandoning}
  title="Abandon the run?"
  message="It ends for good, and goes into History as abandoned."
  confirmLabel="Abandon it"
  onconfirm={() => void live.act('abandon')}
/>

<style>
  .pages {
    height: 17rem;
    margin: 2px 2px var(--s3);
  }
</style>

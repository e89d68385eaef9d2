<script lang="ts">
  import Button from '../ui/Button.svelte';
  import CopyButton from '../ui/CopyButton.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { session } from './session.svelte.ts';

  interface Props {
    details: string;
    onclose: () => void;
  }

  const { details, onclose }: Props = $props();
</script>

<Dialog
  title="Something went wrong"
  description="The game met an error that it did not expect, and the last thing you did may not have happened. All that was saved is safe. The details are also in errors.log, in your data folder."
  {onclose}
>
  {#snippet actions()}
    <CopyButton label="Copy details" text={`Hero Arena ${session.state.version}\n${details}`} />
    <Button variant="primary" autofocus onclick={onclose}>Keep playing</Button>
  {/snippet}
</Dialog>

<script lang="ts">
  import Button from '../ui/Button.svelte';
  import CopyButton from '../ui/CopyButton.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../ui/text.ts';
  import { session } from './session.svelte.ts';

  interface Props {
    details: string;
    onclose: () => void;
  }

  const { details, onclose }: Props = $props();
</script>

<Dialog title={t('shell.error.title')} description={t('shell.error.text')} {onclose}>
  {#snippet actions()}
    <CopyButton
      label={t('shell.error.copy')}
      text={`Hero Arena ${session.state.version}\n${details}`}
    />
    <Button variant="primary" autofocus onclick={onclose}>{t('shell.error.close')}</Button>
  {/snippet}
</Dialog>

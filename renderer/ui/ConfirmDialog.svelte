<script lang="ts">
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import { t } from './text.ts';

  interface Props {
    /** Bind it, or leave it out and show the dialog with `{#if}`. */
    open?: boolean;
    title: string;
    /** What would be lost. */
    message: string;
    confirmLabel: string;
    cancelLabel?: string;
    onconfirm: () => void;
    oncancel?: () => void;
  }

  let {
    open = $bindable(true),
    title,
    message,
    confirmLabel,
    cancelLabel,
    onconfirm,
    oncancel,
  }: Props = $props();

  function answer(reply: (() => void) | undefined): void {
    open = false;
    reply?.();
  }
</script>

<Dialog bind:open {title} description={message} onclose={oncancel}>
  {#snippet actions()}
    <Button
      autofocus
      onclick={() => {
        answer(oncancel);
      }}
    >
      {cancelLabel ?? t('common.cancel')}
    </Button>
    <Button
      variant="primary"
      onclick={() => {
        answer(onconfirm);
      }}
    >
      {confirmLabel}
    </Button>
  {/snippet}
</Dialog>

<script lang="ts">
  import { Dialog } from 'bits-ui';
  import { tick, type Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { catchFocus } from './focus.ts';
  import { GLYPHS } from './glyphs.ts';
  import { useKeyLayer, useKeys, type KeyBinding } from './keys.svelte.ts';
  import { t } from './text.ts';

  interface Props {
    /** Bind it, or leave it out and show the dialog with `{#if}`. */
    open?: boolean;
    title: string;
    description?: string;
    width?: string;
    /** Runs when the player dismisses it: Esc, Close, or a click outside. */
    onclose?: () => void;
    keys?: readonly KeyBinding[];
    children?: Snippet;
    /** The buttons at its foot. */
    actions?: Snippet;
  }

  let {
    open = $bindable(true),
    title,
    description,
    width = '30rem',
    onclose,
    keys = [],
    children,
    actions,
  }: Props = $props();
  let frame = $state<HTMLElement | null>(null);

  useKeyLayer(() => open);
  useKeys(() => keys);

  // Noted before the dialog is drawn, since a control inside it may take the focus at once.
  $effect.pre(() => {
    if (!open) return;
    const opener = document.activeElement;
    return () => void tick().then(() => catchFocus(opener));
  });

  function dismiss(): void {
    open = false;
    onclose?.();
  }

  function focusMarkedControl(event: Event): void {
    const marked = frame?.querySelector<HTMLElement>('[data-autofocus]');
    if (!marked) return;
    event.preventDefault();
    marked.focus();
  }
</script>

{#if open}
  <Dialog.Root bind:open={() => open, dismiss}>
    <Dialog.Portal to="#app">
      <Dialog.Overlay>
        {#snippet child({ props })}<div {...props} class="veil" onclick={dismiss}></div>{/snippet}
      </Dialog.Overlay>
      <Dialog.Content
        bind:ref={frame}
        preventScroll={false}
        interactOutsideBehavior="ignore"
        onOpenAutoFocus={focusMarkedControl}
        onCloseAutoFocus={(event) => event.preventDefault()}
      >
        {#snippet child({ props })}
          <div {...props} class="dialog notched" style:width>
            <Dialog.Title level={2}>
              {#snippet child({ props: titleProps })}<h2 {...titleProps}>{title}</h2>{/snippet}
            </Dialog.Title>
            {#if description}
              <Dialog.Description>
                {#snippet child({ props: textProps })}<p {...textProps}>{description}</p>{/snippet}
              </Dialog.Description>
            {/if}
            {#if children}<div class="body">{@render children()}</div>{/if}
            {#if actions}<div class="actions">{@render actions()}</div>{/if}
            <div class="close">
              <Button
                variant="ghost"
                size="small"
                icon={GLYPHS.close}
                label={t('common.close')}
                onclick={dismiss}
              />
            </div>
          </div>
        {/snippet}
      </Dialog.Content>
    </Dialog.Portal>
  </Dialog.Root>
{/if}

<style>
  .veil,
  .dialog {
    position: fixed;
    inset: 0;
    z-index: 50;
  }

  .veil {
    background: #080403c4;
  }

  .dialog {
    --notch: 0.875rem;
    display: flex;
    flex-direction: column;
    gap: var(--s4);
    max-width: calc(100% - var(--s6));
    height: fit-content;
    max-height: calc(100% - var(--s6));
    margin: auto;
    padding: 1.25rem var(--s5) var(--s5);
    border-color: var(--gold);
    background: radial-gradient(70% 7rem at 50% 0, #a82a1a55, transparent), var(--lacquer-fill);
    box-shadow: 0 0 0 3px var(--ink);
    overflow-wrap: anywhere;
    animation: rise var(--t-strike) var(--ease-out);
  }

  h2 {
    padding: 0 var(--s6) var(--s3) 0;
    border-bottom: var(--faint-line);
    color: var(--gold-hi);
    font-size: var(--fs-head);
    text-shadow: var(--shadow-text);
  }

  p {
    font-size: var(--fs-lead);
  }

  /* The padding leaves room for focus rings inside the scrolling box. */
  .body {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--s3);
    min-height: 0;
    margin: -0.375rem;
    padding: 0.375rem;
    overflow-y: auto;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: var(--s3);
  }

  .close {
    position: absolute;
    top: 1.125rem;
    right: var(--s4);
  }

  @keyframes rise {
    from {
      translate: 0 0.75rem;
    }
  }
</style>

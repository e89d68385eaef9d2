<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';
  import Kbd from './Kbd.svelte';

  interface Props extends HTMLButtonAttributes {
    variant?: 'primary' | 'secondary' | 'ghost';
    size?: 'small' | 'medium' | 'large';
    /** Path data on a grid of 512. With no children, the button is round and needs a `label`. */
    icon?: string;
    label?: string;
    /** A key to show. It is bound with `useKeys`, and is no part of the button's name. */
    hint?: string;
    /** Fills the width of its parent. */
    wide?: boolean;
    /** Takes the focus when its screen or dialog opens. */
    autofocus?: boolean;
    element?: HTMLButtonElement;
  }

  let {
    variant = 'secondary',
    size = 'medium',
    icon,
    label,
    hint,
    wide = false,
    autofocus = false,
    element = $bindable(),
    children,
    class: extraClass,
    ...rest
  }: Props = $props();

  const shape = $derived(
    children ? { primary: 'pointed', secondary: 'notched', ghost: '' }[variant] : 'round',
  );

  $effect(() => {
    if (autofocus) element?.focus();
  });
</script>

<button
  bind:this={element}
  type="button"
  class={['button', variant, size, shape, { wide }, extraClass]}
  aria-label={label}
  title={children ? undefined : label}
  data-autofocus={autofocus || undefined}
  {...rest}
>
  {#if icon}<span class="icon"><Icon path={icon} size="1.1em" /></span>{/if}
  {#if children}<span class="text">{@render children()}</span>{/if}
  {#if hint && children}<span class="hint" aria-hidden="true"><Kbd key={hint} /></span>{/if}
</button>

<style>
  .button {
    --height: 2.75rem;
    --point: calc(var(--height) * 0.3);
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    max-width: 100%;
    min-height: var(--height);
    padding: 0 calc(var(--height) * 0.45);
    font: 800 var(--fs-name) / 1.3 var(--font-display);
    font-variant-numeric: lining-nums;
    transition: translate var(--t-press);
  }

  .small {
    --height: 2rem;
    --notch: 0.375rem;
    font-size: 1.0625rem;
  }

  .large {
    --height: 3.75rem;
    font-size: 1.875rem;
  }

  .wide {
    flex-shrink: 1;
    width: 100%;
  }

  .icon,
  .hint {
    display: flex;
  }

  .icon {
    color: var(--gold);
  }

  .text {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* A screen's main action is never shortened. */
  .large .text {
    padding-block: 0.15em;
    line-height: 1;
    white-space: normal;
  }

  .primary {
    border: 0.125rem solid var(--gold);
    border-top-color: var(--gold-hi);
    border-bottom-color: #b08d4d;
    background: var(--cinnabar-fill);
    box-shadow: 0 0 0 1px var(--ink);
    text-shadow: var(--shadow-text);
  }

  .primary.pointed {
    padding: 0 calc(var(--height) * 0.62);
  }

  .primary .icon {
    color: var(--text);
  }

  .secondary {
    background: linear-gradient(var(--lacquer-hi), var(--lacquer));
  }

  .ghost {
    padding: 0 var(--s2);
    border-radius: var(--r-chip);
    color: var(--gold);
    font: 650 var(--fs-body) / 1.4 var(--font-ui);
  }

  .round {
    width: var(--height);
    padding: 0;
    border-radius: var(--r-round);
  }

  .round.secondary {
    border: var(--hairline);
  }

  .button:active {
    translate: 0 1px;
  }

  .primary:hover {
    border-color: var(--gold-hi);
    background: linear-gradient(#c43a22, #b42e1b 50%, #9c2415 50%, #801a10);
  }

  .secondary:is(:hover, [aria-pressed='true']) {
    border-color: var(--gold-hi);
    background: linear-gradient(#4a2d1f, var(--lacquer-hi));
    color: var(--gold-hi);
  }

  .ghost:is(:hover, [aria-pressed='true']) {
    background: #dcb86f1f;
    color: var(--gold-hi);
  }

  .button:is(:disabled, [aria-disabled='true']) {
    border-color: #57432a;
    background: var(--lacquer);
    color: #9c8a72;
    translate: none;

    .icon {
      color: inherit;
    }
  }

  .ghost:is(:disabled, [aria-disabled='true']) {
    background: none;
  }
</style>

<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { GLYPHS } from './glyphs.ts';
  import Icon from './Icon.svelte';

  interface Props extends Omit<HTMLInputAttributes, 'value' | 'size'> {
    label: string;
    value?: string;
    /** What is wrong with the value. It takes the place of the note. */
    error?: string;
    note?: string;
    hideLabel?: boolean;
    /** Path data on a grid of 512. */
    icon?: string;
    size?: 'small' | 'medium' | 'large';
    /** Takes the focus when its screen or dialog opens. */
    autofocus?: boolean;
    element?: HTMLInputElement;
  }

  let {
    label,
    value = $bindable(''),
    error,
    note,
    hideLabel = false,
    icon,
    size = 'medium',
    autofocus = false,
    element = $bindable(),
    ...rest
  }: Props = $props();
  const id = $props.id();

  $effect(() => {
    if (autofocus) element?.focus();
  });
</script>

<div class="field">
  <label for={id} class={hideLabel ? 'sr-only' : 'caps'}>{label}</label>
  <div class={['well', size, { invalid: error }]}>
    {#if icon}<Icon path={icon} color="var(--gold)" />{/if}
    <input
      bind:this={element}
      bind:value
      {id}
      autocomplete="off"
      spellcheck="false"
      aria-invalid={error ? true : undefined}
      aria-describedby={error || note ? `${id}-message` : undefined}
      data-autofocus={autofocus || undefined}
      {...rest}
    />
  </div>
  {#if error}
    <p id="{id}-message" class="bad" role="alert"><Icon path={GLYPHS.warning} /> {error}</p>
  {:else if note}
    <p id="{id}-message" class="soft">{note}</p>
  {/if}
</div>

<style>
  .field {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--s1);
    min-width: 0;
    text-align: start;
  }

  .well {
    display: flex;
    align-items: center;
    gap: var(--s2);
    height: 2.5rem;
    padding: 0 var(--s3);
    border: var(--hairline);
    border-radius: var(--r-chip);
    background: linear-gradient(#050302, var(--ink) 40%, #1b100c);
    box-shadow:
      inset 0 2px 0 #000,
      0 1px 0 #ffe7ad1a;
    font-size: var(--fs-lead);
  }

  .small {
    height: 2rem;
    padding: 0 var(--s2);
    font-size: var(--fs-body);
  }

  .large {
    height: 3.25rem;
    font: 700 var(--fs-head) / 1.3 var(--font-display);
    font-variant-numeric: lining-nums;
  }

  .well:hover {
    border-color: var(--gold);
  }

  .well:focus-within {
    outline: var(--focus-ring);
    outline-offset: 1px;
  }

  .well.invalid {
    border-color: var(--bad);
  }

  input {
    width: 100%;
    min-width: 0;
    height: 100%;
    padding: 0;
    border: 0;
    outline: 0;
    background: none;
    caret-color: var(--gold-hi);
    text-overflow: ellipsis;
  }

  input::placeholder {
    color: #a08d75;
  }

  input::-webkit-search-cancel-button,
  input::-webkit-inner-spin-button {
    appearance: none;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>

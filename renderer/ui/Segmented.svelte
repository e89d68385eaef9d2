<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Option {
    readonly value: Value;
    readonly label: string;
    /** Path data on a grid of 512. */
    readonly icon?: string;
    readonly disabled?: boolean;
    /** The label's language, where it is not the page's. */
    readonly lang?: string;
  }

  interface Props {
    label: string;
    options: readonly Option[];
    value: Value;
    onchange?: (value: Value) => void;
    labelPlace?: 'above' | 'beside' | 'hidden';
    /** Shares the width of its parent among the options. */
    wide?: boolean;
    /** Draws an option in place of its icon and label. */
    face?: Snippet<[Option]>;
  }

  let {
    label,
    options,
    value = $bindable(),
    onchange,
    labelPlace = 'above',
    wide = false,
    face,
  }: Props = $props();
  const id = $props.id();

  function choose(option: Option): void {
    value = option.value;
    onchange?.(option.value);
  }
</script>

<div
  class={['segmented', { beside: labelPlace === 'beside' }]}
  role="radiogroup"
  aria-labelledby={id}
>
  <span {id} class={{ above: 'caps', beside: 'soft', hidden: 'sr-only' }[labelPlace]}>{label}</span>
  <div class={['options', { wide }]}>
    {#each options as option (option.value)}
      <label lang={option.lang}>
        <input
          class="covering"
          type="radio"
          name={id}
          aria-label={option.label}
          checked={option.value === value}
          disabled={option.disabled}
          onchange={() => {
            choose(option);
          }}
        />
        {#if face}
          {@render face(option)}
        {:else}
          {#if option.icon}<Icon path={option.icon} />{/if}
          {option.label}
        {/if}
      </label>
    {/each}
  </div>
</div>

<style>
  .segmented {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--s1);
  }

  .beside {
    flex-direction: row;
    align-items: center;
    gap: var(--s3);
  }

  .options {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1);
  }

  .wide,
  .wide label {
    flex: auto;
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.375rem;
    min-width: 2.5rem;
    min-height: 2.125rem;
    padding: 0 0.625rem;
    border: 1px solid #6b522f;
    border-radius: var(--r-chip);
    background: linear-gradient(var(--ink), var(--ground));
    color: var(--gold);
    font-weight: 650;
    white-space: nowrap;
  }

  label:hover {
    border-color: var(--gold);
  }

  label:has(:checked) {
    border-color: var(--gold-hi);
    background: var(--gold-fill);
    color: var(--ink);
  }

  /* Colored faces would not read on gold, so they are chosen by a bright edge. */
  label:has(:checked):has(:global([data-element])) {
    background: var(--lacquer-hi);
    box-shadow: inset 0 0 0 1px var(--gold-hi);
  }

  label:has(:focus-visible) {
    z-index: 1;
    outline: var(--focus-ring);
    outline-offset: 1px;
  }

  label:has(:disabled) {
    opacity: 0.45;
  }
</style>

<script lang="ts">
  import type { HTMLTextareaAttributes } from 'svelte/elements';

  interface Props extends HTMLTextareaAttributes {
    label: string;
    value: string;
  }

  let { label, value = $bindable(), ...rest }: Props = $props();
</script>

<textarea lang="en" rows="4" spellcheck="false" aria-label={label} bind:value {...rest}></textarea>

<style>
  textarea {
    width: 100%;
    padding: var(--s2) var(--s3);
    border: var(--hairline);
    border-radius: var(--r-chip);
    background: var(--ink);
    color: inherit;
    font: inherit;
    /* Inter would draw the x of "2x0" as a multiplication sign. */
    font-variant-ligatures: none;
    word-break: break-all;
    resize: none;
  }
</style>

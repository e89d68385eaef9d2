<script lang="ts">
  import { isMac, keyName } from './key-names.ts';

  interface Props {
    /** As a binding names it, such as "Enter", "ArrowLeft" or "r". */
    key: string;
  }

  const { key }: Props = $props();
</script>

<kbd>{keyName(key, isMac())}</kbd>

<style>
  kbd {
    display: inline-block;
    flex: none;
    min-width: 1.375rem;
    padding: 0 0.3125rem;
    border: var(--hairline);
    border-radius: var(--r-chip);
    background: var(--ink);
    color: var(--gold);
    font: 650 var(--fs-body) / 1.25rem var(--font-ui);
    text-align: center;
    text-shadow: none;
    white-space: nowrap;
  }
</style>

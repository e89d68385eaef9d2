<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The pennant that hangs between the two health bars. */
  interface Props {
    label: string;
    children: Snippet;
  }

  const { label, children }: Props = $props();
</script>

<div class="crest">
  <svg class="cloth" viewBox="0 0 142 124" preserveAspectRatio="none" aria-hidden="true">
    <path d="M1-2V100L71 123L141 100V-2" fill="var(--lacquer)" stroke="var(--gold)" />
    <path d="M6-2V96L71 117L136 96V-2" fill="none" stroke="var(--gold-line)" opacity="0.6" />
  </svg>
  <span class="label">{label}</span>
  {@render children()}
</div>

<style>
  .crest {
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    width: 8.9rem;
    height: 7.75rem;
    padding: var(--s2) var(--s2) 1.1rem;
    font: 800 var(--fs-head) / 1.05 var(--font-display);
  }
  .cloth {
    position: absolute;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100%;
  }
  .label {
    color: var(--text-soft);
    font: 450 var(--fs-body) / var(--lh-body) var(--font-ui);
  }
</style>

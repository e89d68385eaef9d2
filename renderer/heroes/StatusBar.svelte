<script lang="ts">
  import undoArrow from 'game-icon:anticlockwise-rotation';
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';
  import { GLYPHS } from '../ui/glyphs.ts';
  import Icon from '../ui/Icon.svelte';
  import { roster } from './roster.svelte.ts';
  import type { Remark } from './workshop.svelte.ts';

  interface Props {
    /** What was just done, or why it could not be, when it was no change to the list. */
    remark: Remark | null;
    onundo: () => void;
    children: Snippet;
  }

  const { remark, onundo, children }: Props = $props();
  const failure = $derived(remark?.failed ? remark.text : roster.state.failure);
  const deed = $derived(remark?.text ?? roster.summary);
</script>

<div class="bar notched">
  {#if failure}
    <p class="bad" role="alert"><Icon path={GLYPHS.warning} /><span>{failure}</span></p>
  {:else if deed}
    <p><Icon path={GLYPHS.check} color="var(--good)" /><span class="truncate">{deed}</span></p>
  {:else}
    <p class="soft">Drop a hero list on this window to import it.</p>
  {/if}
  {#if roster.state.canUndo}
    <Button size="small" icon={undoArrow} onclick={onundo}>Undo</Button>
  {/if}
  <div class="end">{@render children()}</div>
</div>

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: var(--s3);
    min-height: 3.5rem;
    padding: var(--s2) var(--s3) var(--s2) var(--s4);
  }

  p {
    display: flex;
    align-items: center;
    gap: var(--s2);
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .end {
    flex: none;
    width: 24rem;
    margin-left: auto;
    text-align: end;
  }
</style>

<script lang="ts">
  import undoArrow from 'game-icon:anticlockwise-rotation';
  import redoArrow from 'game-icon:clockwise-rotation';
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';
  import { GLYPHS } from '../ui/glyphs.ts';
  import Icon from '../ui/Icon.svelte';
  import { say, t } from '../ui/text.ts';
  import { roster } from './roster.svelte.ts';
  import type { Status } from './workshop.svelte.ts';

  interface Props {
    /** What was just done, or why it could not be, when it was no change to the list. */
    status: Status | null;
    onundo: () => void;
    onredo: () => void;
    children: Snippet;
  }

  const { status, onundo, onredo, children }: Props = $props();
  const { canUndo, canRedo, failure: unusable } = $derived(roster.state);
  const failure = $derived(status?.failed ? status.text() : unusable && say(unusable));
  const deed = $derived(status?.text() ?? roster.summary);
</script>

<div class="bar notched">
  {#if failure}
    <p class="bad" role="alert"><Icon path={GLYPHS.warning} /><span>{failure}</span></p>
  {:else if deed}
    <p>
      <Icon path={GLYPHS.check} color="var(--good)" /><span class="two-lines" title={deed}>
        {deed}
      </span>
    </p>
  {:else}
    <p class="soft">{t('heroes.drop.hint')}</p>
  {/if}
  {#if canUndo || canRedo}
    <!-- They keep their places, so that a second click never finds the other one. -->
    <Button size="small" icon={undoArrow} disabled={!canUndo} onclick={onundo}>
      {t('heroes.undo')}
    </Button>
    <Button size="small" icon={redoArrow} disabled={!canRedo} onclick={onredo}>
      {t('heroes.redo')}
    </Button>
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
    flex: 1;
    align-items: center;
    gap: var(--s2);
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .end {
    flex: none;
    width: 24rem;
    text-align: end;
  }
</style>

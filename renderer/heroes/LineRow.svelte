<script lang="ts">
  import tiedScroll from 'game-icon:tied-scroll';
  import type { Snippet } from 'svelte';
  import type { Notice, Problem } from '../../core/roster/roster.ts';
  import { GLYPHS } from '../ui/glyphs.ts';
  import Icon from '../ui/Icon.svelte';
  import { placeOf } from './entries.ts';

  interface Props {
    remark: Problem | Notice;
    /** Stands at the end of the row. */
    children?: Snippet;
  }

  const { remark, children }: Props = $props();
  const written = $derived('text' in remark ? remark.text : null);
  const tone = $derived(written === null ? 'gold' : 'bad');
</script>

<div class="line">
  <span class="seal {tone}">
    <Icon
      path={written === null ? tiedScroll : GLYPHS.warning}
      size="1.5rem"
      label={written === null ? 'Notice' : 'Problem'}
    />
  </span>
  <div class="words">
    <span class="truncate">
      <b class="display {tone}">{placeOf(remark)}</b> <span class="soft">{written}</span>
    </span>
    <span class="truncate" title={remark.message}>{remark.message}</span>
  </div>
  {@render children?.()}
</div>

<style>
  .line {
    display: flex;
    align-items: center;
    gap: var(--s3);
    min-width: 0;
  }

  .seal {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
    border: 1px dashed;
    border-radius: var(--r-chip);
    background: var(--ink);
  }

  .words {
    display: grid;
    flex: 1;
    min-width: 0;
  }

  b {
    margin-right: var(--s1);
    font-size: var(--fs-name);
  }
</style>

<script lang="ts">
  import tiedScroll from 'game-icon:tied-scroll';
  import type { Snippet } from 'svelte';
  import { isProblem, type Remark } from '../../core/roster/roster.ts';
  import { GLYPHS } from '../ui/glyphs.ts';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../ui/text.ts';
  import { placeOf, wordsOf } from './entries.ts';

  interface Props {
    remark: Remark;
    /** A problem, and not a notice. */
    refused: boolean;
    /** Stands at the end of the row. */
    children?: Snippet;
  }

  const { remark, refused, children }: Props = $props();
  const written = $derived(isProblem(remark) ? remark.text : '');
  const tone = $derived(refused ? 'bad' : 'gold');
</script>

<div class="line">
  <span class="seal {tone}">
    <Icon
      path={refused ? GLYPHS.warning : tiedScroll}
      size="1.5rem"
      label={t(refused ? 'heroes.problem' : 'heroes.notice')}
    />
  </span>
  <div class="words">
    <span class="truncate">
      <b class="display {tone}">{placeOf(remark)}</b> <span class="soft">{written}</span>
    </span>
    <span class="truncate" title={wordsOf(remark)}>{wordsOf(remark)}</span>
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

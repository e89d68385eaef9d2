<script lang="ts">
  import { formatRoster } from '../../../core/roster/format.ts';
  import Button from '../../ui/Button.svelte';
  import { GLYPHS } from '../../ui/glyphs.ts';
  import Icon from '../../ui/Icon.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { t } from '../../ui/text.ts';
  import type { Subject } from './draft.svelte.ts';

  interface Props {
    /** What the file has now. */
    present: Subject;
    onkeep: () => void;
    ontake: () => void;
  }

  const { present, onkeep, ontake }: Props = $props();
</script>

<div class="conflict notched">
  <Icon path={GLYPHS.warning} size="1.5rem" color="var(--bad)" />
  <p role="alert">
    {#if present.kind === 'hero'}
      <Sentence key="heroes.conflict.changed" params={{ line: formatRoster([present.hero]) }}>
        {#snippet b(line)}<samp lang="en">{line}</samp>{/snippet}
      </Sentence>
    {:else}
      {t('heroes.conflict.gone')}
    {/if}
  </p>
  <Button size="small" onclick={ontake}>{t('heroes.conflict.take')}</Button>
  <Button size="small" onclick={onkeep}>{t('heroes.conflict.keep')}</Button>
</div>

<style>
  .conflict {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--s3);
    padding: var(--s2) var(--s3);
    border-color: var(--bad);
    background: var(--fire-deep);
  }

  samp {
    font: inherit;
    font-weight: 700;
  }

  p {
    flex: 1;
  }
</style>

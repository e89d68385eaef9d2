<script lang="ts">
  import owl from 'game-icon:owl';
  import type { Snippet } from 'svelte';
  import { announce } from '../ui/announce.ts';
  import Figure from '../ui/Figure.svelte';
  import { t } from '../ui/text.ts';

  /** The one plain sentence that a review begins with. A screen reader hears each new one. */
  interface Props {
    sentence: string;
    /** Stands after the sentence. */
    children?: Snippet | undefined;
  }

  const { sentence, children }: Props = $props();

  $effect(() => announce(sentence));
</script>

<section class="notched" aria-label={t('review.lead')}>
  <Figure path={owl} size="var(--owl)" />
  <p class="display two-lines" title={sentence}>{sentence}</p>
  {@render children?.()}
</section>

<style>
  section {
    --owl: 3.25rem;
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: var(--s3);
    height: 4.75rem;
    padding-inline: var(--s4);
    border-color: var(--gold);
    background: radial-gradient(45% 140% at 0 50%, #a82a1a66, transparent), var(--lacquer-fill);
  }
  p {
    flex: 1;
    color: var(--gold-hi);
    font-size: 1.375rem;
  }
  @container app (max-height: 45rem) or (max-width: 75rem) {
    section {
      --owl: 2.25rem;
      height: 3.375rem;
    }
    p {
      font-size: 1.125rem;
    }
  }
</style>

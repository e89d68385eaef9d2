<script lang="ts">
  import type { Snippet } from 'svelte';
  import Heading from '../../ui/Heading.svelte';

  /** The strip under the heroes, which holds what has been chosen. */
  interface Props {
    heading: string;
    remark: string;
    children: Snippet;
  }

  const { heading, remark, children }: Props = $props();
</script>

<section>
  <Heading text={heading}>{#snippet aside()}{remark}{/snippet}</Heading>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s2);
  }
  @container app (max-height: 45rem) {
    section {
      gap: var(--s1);
    }
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Figure from '../../../ui/Figure.svelte';

  /** A run that one button begins or takes up. */
  interface Props {
    figure: string;
    title: string;
    text: string;
    lit?: boolean;
    children: Snippet;
  }

  const { figure, title, text, lit = false, children }: Props = $props();
</script>

<div class={['notched', { lit }]}>
  <Figure path={figure} size="2.75rem" />
  <p><b class="display">{title}</b> <span class="soft">{text}</span></p>
  {@render children()}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--s3);
    padding: var(--s2) var(--s4);
  }

  p {
    flex: 1;
    line-height: 1.25;
  }

  b {
    display: block;
    font-size: var(--fs-name);
    line-height: 1.25;
  }

  .lit {
    border-color: var(--gold-hi);
  }
</style>

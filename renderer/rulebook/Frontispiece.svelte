<script lang="ts">
  import type { Snippet } from 'svelte';
  import FretFrame from '../ui/FretFrame.svelte';
  import Scenery from '../ui/scenery/Scenery.svelte';
  import type { Scene } from '../ui/scenery/scenes.ts';

  interface Props {
    scene: Scene;
    title: string;
    text: string;
    /** The picture beside the words. */
    children: Snippet;
  }

  const { scene, title, text, children }: Props = $props();
</script>

<section>
  <Scenery {scene} still />
  <div class="words">
    <h2>{title}</h2>
    <p>{text}</p>
  </div>
  <div class="picture">{@render children()}</div>
  <FretFrame />
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(21rem, 2fr) 3fr;
    flex-grow: 1;
    min-height: 11rem;
    max-height: 22rem;
    border: var(--hairline);
    border-radius: var(--r-card);
  }

  .words {
    position: relative;
    align-content: center;
    padding: var(--s5) var(--s7) var(--s5) var(--s6);
    border-radius: inherit;
    background: linear-gradient(90deg, #0e0807f0, #0e0807c8 75%, transparent);
  }

  h2 {
    margin-bottom: var(--s2);
    color: var(--gold-hi);
    font-size: var(--fs-head);
  }

  p {
    font-size: var(--fs-lead);
  }

  .picture {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--s3);
    padding: var(--s5) var(--s6) var(--s5) 0;
  }
</style>

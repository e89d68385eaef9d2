<script lang="ts">
  import type { Element } from '../../../../core/battle/elements.ts';
  import Figure from '../../../ui/Figure.svelte';
  import { GLYPHS } from '../../../ui/glyphs.ts';
  import Icon from '../../../ui/Icon.svelte';
  import Kbd from '../../../ui/Kbd.svelte';
  import ProgressBar from '../../../ui/ProgressBar.svelte';

  interface Props {
    name: string;
    figure: string;
    tone: Element;
    /** A key to show. It is bound with `useKeys`. */
    hint: string | undefined;
    text: string;
    /** A share from 0 to 1, and the same in words. */
    progress?: { readonly share: number; readonly text: string } | undefined;
    onclick: () => void;
  }

  const { name, figure, tone, hint, text, progress, onclick }: Props = $props();
  const id = $props.id();
</script>

<button
  type="button"
  data-element={tone}
  aria-label={name}
  aria-describedby="{id}-progress {id}-text"
  {onclick}
>
  <span class="picture rays"><Figure path={figure} /></span>
  <span class="words">
    <span class="line">
      <span class="name display">{name}</span>
      {#if progress}
        <span class="bar" aria-hidden="true">
          <ProgressBar label={name} value={progress.share} />
        </span>
        <span id="{id}-progress" class="gold">{progress.text}</span>
      {/if}
    </span>
    <span id="{id}-text" class="text soft truncate" title={text}>{text}</span>
  </span>
  {#if hint}<span aria-hidden="true"><Kbd key={hint} /></span>{/if}
  <Icon path={GLYPHS.right} color="var(--gold)" />
</button>

<style>
  button {
    container-type: size;
    display: flex;
    align-items: center;
    gap: var(--s2);
    height: var(--height);
    padding-right: var(--s3);
    border: 1px solid color-mix(in srgb, var(--tone) 65%, var(--ink));
    border-radius: var(--r-card);
    background: linear-gradient(90deg, var(--tone-deep), var(--ground) 55%);
    box-shadow: var(--shadow-card);
    text-align: left;
  }
  button:hover {
    border-color: var(--gold-hi);
    color: var(--gold-hi);
  }
  .picture {
    flex: none;
    width: calc(var(--height) * 1.2);
    height: 100%;
    padding: var(--s2);
    border-radius: var(--r-card) 0 0 var(--r-card);
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    padding-inline: var(--s1);
  }
  .line {
    display: flex;
    align-items: center;
    gap: var(--s3);
    white-space: nowrap;
  }
  .name {
    font-size: var(--fs-head);
  }
  .bar {
    flex: 1;
  }
  @container (height < 3rem) {
    .picture {
      padding: var(--s1);
    }
    .name {
      font-size: var(--fs-name);
    }
    .text {
      display: none;
    }
  }
</style>

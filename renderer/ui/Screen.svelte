<script module lang="ts">
  let screensShown = 0;
  const isFirstScreen = (): boolean => screensShown++ === 0;
</script>

<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { catchFocus } from './focus.ts';
  import { GLYPHS } from './glyphs.ts';
  import { useKeys } from './keys.svelte.ts';
  import Scenery from './scenery/Scenery.svelte';
  import type { Scene } from './scenery/scenes.ts';
  import { t } from './text.ts';

  interface Props {
    title: string;
    subtitle?: string;
    /** Runs on Back and on Esc. */
    onback?: () => void;
    /** Where Back leads, such as "Home". */
    backLabel?: string;
    scene?: Scene | 'none';
    /** How deep the snow lies on the scene, from 0 to 1. */
    snow?: number | undefined;
    /** No header and no padding. The title is then for screen readers only. */
    bare?: boolean;
    /** The right-hand end of the header. */
    aside?: Snippet;
    /** A visual aid in the header, which gives way when the title and the subtitle need its room. */
    legend?: Snippet;
    children: Snippet;
  }

  const {
    title,
    subtitle,
    onback,
    backLabel,
    scene = 'menu',
    snow,
    bare = false,
    aside,
    legend,
    children,
  }: Props = $props();
  const titleId = $props.id();
  /** A window's first screen does not, since a fade makes the first frame slower. */
  const fadesIn = !isFirstScreen();

  useKeys(() =>
    onback
      ? [
          {
            keys: ['Escape'],
            label: t('ui.go-back'),
            run: () => {
              onback();
            },
            fallback: true,
          },
        ]
      : [],
  );

  /** When the focused control is removed, the screen takes the focus back. */
  function keepFocus({ relatedTarget }: FocusEvent): void {
    if (!relatedTarget) requestAnimationFrame(() => catchFocus());
  }

  onMount(() => catchFocus());
</script>

<svelte:document onfocusout={keepFocus} />

<main tabindex="-1" aria-labelledby={titleId}>
  {#if scene !== 'none'}<Scenery {scene} {snow} />{/if}
  {#if bare}
    <h1 id={titleId} class="sr-only">{title}</h1>
  {:else}
    <header>
      {#if onback}
        <Button
          variant="ghost"
          size="small"
          icon={GLYPHS.left}
          onclick={() => {
            onback();
          }}
        >
          {backLabel ?? t('common.back')}
        </Button>
      {/if}
      <h1 id={titleId} class="truncate">{title}</h1>
      <p class="soft two-lines" title={subtitle}>{subtitle}</p>
      {#if legend}<div class="legend" aria-hidden="true"><div>{@render legend()}</div></div>{/if}
      {#if aside}<div class="aside">{@render aside()}</div>{/if}
    </header>
  {/if}
  <div class={['content', { bare, fades: fadesIn }]}>{@render children()}</div>
</main>

<style>
  main {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: clip;
    isolation: isolate;
  }

  header {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--s4);
    height: 3.75rem;
    padding: 0 var(--s5) 0 var(--s4);
    border-bottom: var(--hairline);
    background: linear-gradient(#130b09, var(--lacquer));
    box-shadow: 0 3px 0 #0006;
  }

  h1 {
    font-size: var(--fs-screen);
    line-height: 1.35;
    text-shadow: var(--shadow-text);
  }

  h1:first-child {
    margin-left: var(--s2);
  }

  p {
    flex: 1;
    padding-left: var(--s2);
    line-height: 1.25;
  }

  p:has(+ .legend) {
    flex: 0 1000 auto;
  }

  /* What does not fit on the first line wraps out of sight. */
  .legend {
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    height: 100%;
    overflow: hidden;
  }

  .legend::before {
    content: '';
    height: 100%;
  }

  .aside {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--s3);
  }

  .content {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    padding: var(--s4) var(--s5) var(--s5);
  }

  /* Brief, since with no GPU each frame of a fade redraws the whole window. */
  .fades {
    animation: enter var(--t-hover) ease-out;
  }

  .bare {
    padding: 0;
  }

  @keyframes enter {
    from {
      opacity: 0.3;
    }
  }

  @container app (max-height: 45rem) {
    header {
      height: 3.125rem;
    }

    h1 {
      font-size: 1.75rem;
    }

    .content:not(.bare) {
      padding: var(--s3) var(--s4);
    }
  }
</style>

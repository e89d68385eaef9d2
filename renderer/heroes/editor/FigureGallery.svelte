<script lang="ts">
  import Figure from '../../ui/Figure.svelte';
  import { GALLERY } from '../../ui/hero/gallery.ts';
  import { playSound } from '../../ui/sound/sound.ts';
  import { t } from '../../ui/text.ts';

  interface Props {
    /** A gallery id. */
    chosen: string;
    onchoose: (id: string) => void;
  }

  const { chosen, onchoose }: Props = $props();
  const group = $props.id();
  let shelf = $state<HTMLElement>();

  $effect(() => {
    shelf?.querySelector(`[value='${chosen}']`)?.scrollIntoView({ block: 'nearest' });
  });

  function choose(id: string): void {
    playSound('pick');
    onchoose(id);
  }
</script>

<div class="gallery" role="radiogroup" aria-labelledby={group}>
  <span id={group} class="caps">{t('heroes.editor.figure')}</span>
  <div class="shelf" bind:this={shelf}>
    {#each GALLERY as { id, path } (id)}
      {const label = $derived(t(`figures.${id}`))}
      <label class={{ rays: id === chosen }} title={label}>
        <input
          type="radio"
          name={group}
          value={id}
          aria-label={label}
          checked={id === chosen}
          onchange={() => choose(id)}
        />
        <Figure {path} />
      </label>
    {/each}
  </div>
</div>

<style>
  .gallery {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--s1);
  }

  .shelf {
    display: grid;
    flex: 1 1 0;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--s1);
    min-height: 0;
    padding: 0.375rem;
    overflow-y: auto;
    border: var(--faint-line);
    background: var(--ink);
  }

  label {
    position: relative;
    display: grid;
    padding: 0.1875rem;
    aspect-ratio: 1;
    border: 1px solid transparent;
    border-radius: var(--r-chip);
  }

  label:not(.rays) {
    background: var(--lacquer);
  }

  label:hover,
  .rays {
    border-color: var(--gold-hi);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
    scroll-margin: var(--s2);
  }
</style>

<script lang="ts">
  import openChest from 'game-icon:open-chest';
  import EmptyState from './EmptyState.svelte';

  interface Props {
    enabled: boolean;
    title: string;
    text: string;
    ondrop: (file: File) => void;
  }

  const { enabled, title, text, ondrop }: Props = $props();
  let hovering = $state(false);

  function hover(event: DragEvent): void {
    if (!enabled || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    hovering = true;
  }

  function leave({ relatedTarget }: DragEvent): void {
    if (!relatedTarget) hovering = false;
  }

  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    hovering = false;
    if (!file) return;
    event.preventDefault();
    if (enabled) ondrop(file);
  }
</script>

<svelte:window ondragover={hover} ondragleave={leave} ondrop={drop} />

{#if hovering}
  <div class="target" aria-hidden="true">
    <EmptyState figure={openChest} {title} {text} />
  </div>
{/if}

<style>
  .target {
    position: absolute;
    inset: var(--s4);
    z-index: 40;
    display: grid;
    place-content: center;
    border: 2px dashed var(--gold);
    border-radius: var(--r-card);
    background: #0e0807f0;
    pointer-events: none;
  }
</style>

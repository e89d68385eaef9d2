<script lang="ts">
  import type { Run } from '../../../core/games/survival/run.ts';
  import Plaque from '../../ui/Plaque.svelte';
  import { titleOf } from './words.ts';

  /** Hangs over the foot of a portrait. A long name takes more lines, in smaller letters. */
  interface Props {
    run: Run;
    gilded?: boolean;
  }

  const LONG_TITLE = 18;

  const { run, gilded = false }: Props = $props();
  const title = $derived(titleOf(run));
</script>

<div class="name">
  <Plaque
    variant={gilded ? 'gold' : 'lacquer'}
    size={title.length > LONG_TITLE ? 'var(--fs-lead)' : 'var(--name, var(--fs-head))'}
  >
    <span>{title}</span>
  </Plaque>
</div>

<style>
  .name {
    margin: -1.1rem var(--s4) 0;
    text-align: center;
  }

  span {
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>

<script lang="ts">
  import rewind from 'game-icon:backward-time';
  import type { DayMark } from '../../../../core/games/arena/puzzles/progress.ts';
  import { GLYPHS } from '../../../ui/glyphs.ts';
  import Icon from '../../../ui/Icon.svelte';

  const { mark }: { mark: DayMark } = $props();
</script>

<span class={mark}>
  {#if mark === 'solved'}<Icon path={GLYPHS.check} size="1rem" />{/if}
  {#if mark === 'late'}<Icon path={rewind} size="1.1rem" />{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.5rem;
    height: 1.5rem;
    border: 1px dashed var(--gold-line);
    border-radius: var(--r-round);
  }
  .solved {
    border-style: solid;
    background: var(--gold-fill);
    color: var(--ink);
  }
  .late {
    border: 1px solid var(--water);
    background: var(--water-deep);
    color: var(--text);
  }
  .closed {
    visibility: hidden;
  }
</style>

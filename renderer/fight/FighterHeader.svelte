<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Side } from '../../core/shared/sides.ts';
  import { formatHealth } from '../ui/format.ts';
  import HealthBar from './HealthBar.svelte';

  interface Props {
    side: Side;
    name: string;
    /** Its element or kind, shown in `color`. */
    kind: string;
    color: string;
    health: number;
    full: number;
    emblem?: Snippet;
    /** Replaces the plain figure for `full`, so that it can explain itself. */
    fullHealth?: Snippet;
    /** The row of stats under the bar. */
    children?: Snippet;
  }

  const { side, name, kind, color, health, full, emblem, fullHealth, children }: Props = $props();
  const LONG_NAME = 16;
</script>

<div class="fighter {side}">
  <div class="row">
    {@render emblem?.()}
    <h2 class={{ long: name.length > LONG_NAME }} title={name}>{name}</h2>
    <span class="kind" style:color>{kind}</span>
    <span class="health">
      <b>{formatHealth(health)}</b> /
      {#if fullHealth}{@render fullHealth()}{:else}{formatHealth(full)}{/if}
    </span>
  </div>
  <HealthBar {name} {health} {full} {side} />
  <div class="stats">{@render children?.()}</div>
</div>

<style>
  .fighter {
    container-type: inline-size;
    color: var(--text-soft);
    text-shadow: var(--shadow-text);
  }
  .row {
    display: flex;
    align-items: center;
    gap: var(--s3);
    height: 3.4rem;
    padding-top: var(--s2);
    contain: size layout;
  }
  .b .row {
    flex-direction: row-reverse;
    text-align: right;
  }
  h2 {
    min-width: 0;
    margin: 0;
    overflow: hidden;
    color: var(--text);
    font: 800 min(2rem, 6.1cqw) / 1.3 var(--font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .long {
    font-size: 1.2rem;
  }
  .kind {
    padding-top: var(--s2);
    font-weight: 700;
    white-space: nowrap;
  }
  .health {
    flex: 1 0 auto;
    padding-top: var(--s1);
    text-align: right;
    white-space: nowrap;
  }
  .b .health {
    text-align: left;
  }
  b {
    color: var(--text);
    font: 800 1.5rem var(--font-display);
    font-variant-numeric: lining-nums tabular-nums;
  }
  .stats {
    display: flex;
    gap: 0 var(--s4);
    padding: var(--s2) var(--s3) 0;
    white-space: nowrap;
  }
  .b .stats {
    justify-content: flex-end;
  }
  @container (max-width: 28rem) {
    .row {
      gap: var(--s2);
    }
  }
</style>

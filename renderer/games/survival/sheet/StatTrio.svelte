<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import Tooltip from '../../../ui/Tooltip.svelte';

  interface Stat {
    readonly label: string;
    readonly icon: string;
    readonly value: number;
    /** How gear has changed it. */
    readonly reason?: string;
  }

  interface Props {
    stats: readonly Stat[];
  }

  const { stats }: Props = $props();
</script>

{#snippet face({ label, icon, value }: Stat)}
  <span class="stat">
    <span class="figure">
      <Icon path={icon} size="1.2rem" color="var(--gold)" />
      {#key value}<b class="display">{value}</b>{/key}
    </span>
    <span class="soft">{label}</span>
  </span>
{/snippet}

<span class="trio">
  {#each stats as stat (stat.label)}
    <span class="cell">
      {#if stat.reason}
        <Tooltip tip={stat.reason}>{@render face(stat)}</Tooltip>
      {:else}
        {@render face(stat)}
      {/if}
    </span>
  {/each}
</span>

<style>
  .trio {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }

  .cell,
  .stat {
    display: grid;
    justify-items: center;
  }

  .cell + .cell {
    border-left: var(--faint-line);
  }

  .figure {
    display: flex;
    align-items: center;
    gap: var(--s2);
  }

  b {
    font-size: 1.875rem;
    animation: change var(--t-screen) var(--ease-pop);
  }

  @keyframes change {
    from {
      scale: 1.4;
    }
  }

  @container app (max-height: 45rem) {
    b {
      font-size: 1.5rem;
    }
  }
</style>

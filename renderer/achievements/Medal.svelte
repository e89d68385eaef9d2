<script lang="ts">
  import Figure from '../ui/Figure.svelte';

  interface Props {
    figure: string;
    size: string;
    earned?: boolean;
  }

  const { figure, size, earned = true }: Props = $props();
</script>

<span class={['medal', { earned }]} style:width={size} style:height={size}>
  <Figure path={figure} color="var(--gold)" size="74%" spent={!earned} />
</span>

<style>
  .medal {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    border: 2px solid #5f5148;
    border-radius: var(--r-round);
    background: var(--ink);
  }

  .earned {
    border-color: var(--gold-hi);
    background: radial-gradient(var(--cinnabar) 40%, var(--cinnabar-lo));
    box-shadow: 0 0 0 2px var(--ink);
  }
</style>

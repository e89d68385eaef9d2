<script lang="ts">
  import type { PowerLook } from '../../../battle/powers.ts';
  import Figure from '../../../ui/Figure.svelte';
  import Tooltip from '../../../ui/Tooltip.svelte';

  /** A trait, a relic or a rule, which explains itself on hover and on focus. */
  interface Props {
    look: PowerLook;
    size?: string;
    /** Shows its name beside it. */
    named?: boolean;
  }

  const { look, size = '1.75rem', named = false }: Props = $props();
</script>

{#snippet tip()}<b class="gold">{look.name}</b><br />{look.rule}{/snippet}

<Tooltip {tip}>
  <span class="token">
    <span class="seal" style:width={size} style:height={size} style:color={look.color}>
      <Figure path={look.icon} color={look.color} size="82%" />
    </span>
    <span class={named ? 'name' : 'sr-only'}>{look.name}</span>
  </span>
</Tooltip>

<style>
  .token {
    display: flex;
    align-items: center;
    gap: var(--s1);
  }

  .seal {
    display: grid;
    flex: none;
    place-items: center;
    border: 1px solid;
    border-radius: var(--r-round);
    background: radial-gradient(var(--lacquer-hi), var(--ink));
  }

  .name {
    color: var(--gold-hi);
    text-align: left;
  }
</style>

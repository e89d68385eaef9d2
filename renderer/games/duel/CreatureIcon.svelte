<script lang="ts">
  import wand from 'game-icon:crystal-wand';
  import type { Kind } from '../../../core/games/duel/rules.ts';
  import Figure from '../../ui/Figure.svelte';
  import { LOOKS } from './looks.ts';

  interface Props {
    kind: Kind;
    size?: string;
    color?: string;
    spent?: boolean;
  }

  const { kind, size = '100%', color = LOOKS[kind].color, spent = false }: Props = $props();
</script>

<span class="creature" style:width={size} style:height={size}>
  <Figure path={LOOKS[kind].figure} size="100%" {color} {spent} />
  {#if kind === 'wizard+wand'}
    <span class="wand"><Figure path={wand} size="100%" color="var(--gold)" {spent} /></span>
  {/if}
</span>

<style>
  .creature {
    position: relative;
    display: block;
    flex: none;
  }

  .wand {
    position: absolute;
    inset: 45% -8% 0 53%;
  }
</style>

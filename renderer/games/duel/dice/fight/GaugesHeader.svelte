<script lang="ts">
  import type { Entrant } from '../../../../../core/games/duel/creatures/summon.ts';
  import { creatureOf, type Gauges } from '../../../../../core/games/duel/dice/turn.ts';
  import { DICE } from '../../../../../core/games/duel/rules.ts';
  import { range } from '../../../../../core/shared/lists.ts';
  import type { Side } from '../../../../../core/shared/sides.ts';
  import FighterHeader from '../../../../fight/FighterHeader.svelte';
  import Icon from '../../../../ui/Icon.svelte';
  import Sentence from '../../../../ui/Sentence.svelte';
  import CreatureIcon from '../../CreatureIcon.svelte';
  import { kindName } from '../../words.ts';
  import { SLOT_LOOKS } from '../words.ts';

  interface Props {
    side: Side;
    entrant: Entrant;
    color: string;
    gauges: Gauges;
    /** The pips that are about to be added to the meter. */
    coming: number;
  }

  const { side, entrant, color, gauges, coming }: Props = $props();
  const { name, kind } = $derived(entrant);
  const { hitPoints, guard, focus } = $derived(gauges);
  const { meter } = $derived(creatureOf(kind));
</script>

<FighterHeader {side} {name} kind={kindName(kind)} {color} health={hitPoints} full={DICE.hitPoints}>
  {#snippet emblem()}<CreatureIcon {kind} {color} size="2.25rem" />{/snippet}
  <p class={{ bare: guard === 0 }}>
    <Icon path={SLOT_LOOKS.guard.figure} color={SLOT_LOOKS.guard.color} size="1.5rem" />
    <span><Sentence key="dice.gauge.guard" params={{ guard }} /></span>
  </p>
  <p class="focus" style:--tone={SLOT_LOOKS.focus.color}>
    <Icon path={SLOT_LOOKS.focus.figure} color="var(--tone)" size="1.5rem" />
    <span><Sentence key="dice.gauge.focus" params={{ focus, meter }} /></span>
    <span class="meter" style:max-width="{meter * 1.1}rem">
      {#each range(meter) as pip (pip)}
        <i class={{ coming: pip < focus + coming, full: pip < focus }}></i>
      {/each}
    </span>
  </p>
</FighterHeader>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  p :global(b) {
    color: var(--text);
    font: 800 var(--fs-name) / 1 var(--font-display);
    font-variant-numeric: lining-nums;
  }

  .bare :global(svg) {
    opacity: 0.4;
  }

  .focus {
    flex: 1;
    min-width: 0;
  }

  .meter {
    display: flex;
    flex: 1;
    gap: 2px;
    margin-left: var(--s1);
    transform: skewX(-20deg);
  }

  i {
    position: relative;
    flex: 1;
    height: 0.75rem;
    background: var(--ink);
    box-shadow: 0 0 0 1px var(--gold-line);
  }

  i::after {
    content: '';
    position: absolute;
    inset: 0;
    background: var(--tone);
    opacity: 0;
    transition: opacity var(--t-screen);
  }

  .coming::after {
    opacity: 0.4;
  }

  .full::after {
    opacity: 1;
  }
</style>

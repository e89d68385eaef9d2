<script lang="ts">
  import { ATTACK_TEXTS, type Kind } from '../../../../core/games/duel/rules.ts';
  import Panel from '../../../ui/Panel.svelte';
  import type { Condition } from './staging.ts';

  /** Beside the stage: what a creature can do, and how it stands. */
  interface Props {
    kind: Kind;
    color: string;
    condition: Condition;
  }

  const { kind, color, condition }: Props = $props();
  const hurt = $derived(['Stunned', 'Misses its turn', 'Destroyed'].includes(condition));
</script>

<div class="notes">
  <Panel padding="var(--s2) var(--s4)">
    <p><b style:color>Its attack</b> <span class="soft">{ATTACK_TEXTS[kind]}</span></p>
  </Panel>
  <Panel padding="var(--s2) var(--s4)">
    <p><span class="soft">Status</span> <b class={['display', { bad: hurt }]}>{condition}</b></p>
  </Panel>
</div>

<style>
  .notes {
    display: grid;
    gap: var(--s2);
  }

  p {
    display: grid;
  }

  .display {
    font-size: var(--fs-name);
  }
</style>

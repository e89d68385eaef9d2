<script lang="ts">
  import { type Kind } from '../../../../core/games/duel/rules.ts';
  import Panel from '../../../ui/Panel.svelte';
  import { t } from '../../../ui/text.ts';
  import { attackText } from '../words.ts';
  import type { Condition } from './staging.ts';

  /** Beside the stage: what a creature can do, and how it stands. */
  interface Props {
    kind: Kind;
    color: string;
    condition: Condition;
  }

  const { kind, color, condition }: Props = $props();
  const hurt = $derived(['stunned', 'missing', 'destroyed'].includes(condition));
</script>

<div class="notes">
  <Panel padding="var(--s2) var(--s4)">
    <p><b style:color>{t('duel.fight.attack')}</b> <span class="soft">{attackText(kind)}</span></p>
  </Panel>
  <Panel padding="var(--s2) var(--s4)">
    <p>
      <span class="soft">{t('duel.fight.status')}</span>
      <b class={['display', { bad: hurt }]}>{t(`duel.condition.${condition}`)}</b>
    </p>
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

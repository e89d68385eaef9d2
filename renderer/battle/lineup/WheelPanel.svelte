<script lang="ts">
  import type { Hero } from '../../../core/battle/hero.ts';
  import ElementWheel from '../../ui/hero/ElementWheel.svelte';
  import WheelLegend from '../../ui/hero/WheelLegend.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { t } from '../../ui/text.ts';

  interface Props {
    /** The relations within it are lit. */
    team: readonly Hero[];
  }

  const { team }: Props = $props();
</script>

<Panel heading={t('battle.elements')}>
  <div class="room">
    <ElementWheel elements={team.map(({ element }) => element)} />
    <div class="legend"><WheelLegend /></div>
  </div>
</Panel>

<style>
  .room {
    container-type: size;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--s2);
  }
  @container (max-height: 18.5rem) {
    .legend {
      display: none;
    }
  }
</style>

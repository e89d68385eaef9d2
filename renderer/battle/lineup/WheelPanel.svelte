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

  /** Of the panel's width: the least height at which the wheel can be read. */
  const WHEEL_SHARE = 0.68;

  let width = $state(0);
  let height = $state(0);
  let legendHeight = $state(0);
  const crowded = $derived(height - legendHeight < width * WHEEL_SHARE);
</script>

<Panel heading={t('battle.elements')}>
  <div class="room" bind:clientWidth={width} bind:clientHeight={height}>
    <ElementWheel elements={team.map(({ element }) => element)} />
    <div class={{ crowded }} bind:clientHeight={legendHeight}><WheelLegend /></div>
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
  /* The wheel takes what the legend leaves, and `crowded` sees that this is enough. */
  .room > :global(:first-child) {
    min-height: 0;
  }
  .crowded {
    position: absolute;
    width: 100cqw;
    visibility: hidden;
  }
</style>

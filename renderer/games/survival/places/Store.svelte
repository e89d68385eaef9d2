<script lang="ts">
  import coins from 'game-icon:two-coins';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import { formatCount } from '../../../../core/shared/numbers.ts';
  import { GEAR_IDS, type GearId } from '../../../../core/games/survival/tables.ts';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import { playSound } from '../../../ui/sound/sound.ts';
  import Advice from '../Advice.svelte';
  import HintButton from '../HintButton.svelte';
  import type { LiveRun } from '../live-run.svelte.ts';
  import Ware from './Ware.svelte';

  interface Props {
    live: LiveRun;
    ondone: () => void;
  }

  const { live, ondone }: Props = $props();

  async function buy(gear: GearId): Promise<void> {
    if (await live.act(gear)) playSound('coin');
  }

  useKeys(() => [
    {
      keys: GEAR_IDS.map((_, index) => String(index + 1)),
      shown: `1–${GEAR_IDS.length}`,
      label: 'Buy that item',
      run: ({ key }) => {
        void buy(itemAt(GEAR_IDS, Number(key) - 1));
      },
    },
  ]);
</script>

<div class="store">
  <div class="top">
    <p class="purse notched display">
      <Icon path={coins} color="var(--gold)" />
      {formatCount(live.state.money, 'coin')}
    </p>
    <Advice {live} />
  </div>
  <ul aria-label="Wares">
    {#each GEAR_IDS as gear (gear)}
      <Ware {gear} state={live.state} onbuy={() => void buy(gear)} />
    {/each}
  </ul>
  <div class="foot">
    <HintButton {live} />
    <p class="legend soft">Each percentage is your chance to clear that place.</p>
    <Button variant="primary" hint="Esc" autofocus onclick={ondone}>Back to the map</Button>
  </div>
</div>

<style>
  .store {
    display: grid;
    grid-template: 1fr auto auto / minmax(0, 1fr);
    gap: var(--s3);
  }

  .top,
  .foot {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: var(--s3);
  }

  .legend {
    align-self: center;
    padding: var(--s1) var(--s3);
    border-radius: var(--r-chip);
    background: var(--ink);
  }

  .purse {
    padding: var(--s1) var(--s4);
    font-size: var(--fs-name);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--s3);
  }
</style>

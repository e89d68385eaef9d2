<script lang="ts">
  import { lanesAhead } from '../../../../core/games/campaign/map.ts';
  import type { CampaignShape } from '../../../../core/games/campaign/run.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import type { LiveRun } from '../../../runs/live-run.svelte.ts';
  import { clamp } from '../../../ui/clamp.ts';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import MainButton from '../../../ui/MainButton.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { t } from '../../../ui/text.ts';
  import RunFrame from '../parts/RunFrame.svelte';
  import Warband from '../parts/Warband.svelte';
  import LandMap, { type Spot } from './LandMap.svelte';
  import StopDetail from './StopDetail.svelte';

  interface Props {
    live: LiveRun<CampaignShape>;
  }

  const STEPS: Readonly<Record<string, Spot>> = {
    ArrowLeft: { row: -1, lane: 0 },
    ArrowRight: { row: 1, lane: 0 },
    ArrowUp: { row: 0, lane: -1 },
    ArrowDown: { row: 0, lane: 1 },
  };

  const { live }: Props = $props();
  const run = $derived(live.state);
  const ahead = $derived(lanesAhead(run));
  let selected: Spot = $derived({ row: run.path.length, lane: itemAt(ahead, 0) });
  const stop = $derived(run.map[selected.row]?.[selected.lane]);
  const canGo = $derived(selected.row === run.path.length && ahead.includes(selected.lane));

  function select(spot: Spot, again = false): void {
    if (again && canGo) return setOff();
    selected = spot;
    playSound('pick');
  }

  function setOff(): void {
    playSound(canGo ? 'lock' : 'error');
    if (canGo) void live.act({ type: 'go', lane: selected.lane });
  }

  function look({ key }: KeyboardEvent): void {
    const row = clamp(selected.row + (STEPS[key]?.row ?? 0), 0, run.map.length - 1);
    select({
      row,
      lane: clamp(selected.lane + (STEPS[key]?.lane ?? 0), 0, itemAt(run.map, row).length - 1),
    });
  }

  useKeys(() => [
    {
      keys: ahead.map((lane) => `${lane + 1}`),
      label: t('campaign.map.choose'),
      run: ({ key }) => select({ row: run.path.length, lane: Number(key) - 1 }),
    },
    { keys: Object.keys(STEPS), label: t('campaign.map.look'), run: look },
  ]);
</script>

<RunFrame {live} title={t(`campaign-terms.land.${itemAt(run.houses, run.act)}`)} lessons={['map']}>
  <div class="table">
    <LandMap state={run} {selected} onselect={select} />
    <div class="side">
      {#if stop}<StopDetail state={run} {stop} />{/if}
      <MainButton
        label={t(canGo ? 'campaign.map.go' : 'campaign.map.far')}
        size="medium"
        ready={canGo}
        onclick={setOff}
      />
    </div>
  </div>
  <Warband state={run} />
</RunFrame>

<style>
  .table {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 18.5rem;
    gap: var(--s3);
    min-height: 0;
    margin-bottom: var(--s1);
  }

  .side {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--s2);
  }
</style>

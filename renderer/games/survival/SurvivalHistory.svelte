<script lang="ts">
  import { SURVIVAL } from '../../../core/games/survival/run.ts';
  import { formatCount } from '../../../core/shared/numbers.ts';
  import RunHistory from '../../runs/RunHistory.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { CHARACTER_ART } from './art.ts';
  import PersonalBests from './history/PersonalBests.svelte';
  import RunDetail from './history/RunDetail.svelte';
  import RunReplay from './history/RunReplay.svelte';
  import RunRow from './history/RunRow.svelte';
  import { Adviser } from './par/adviser.ts';

  const adviser = new Adviser();
</script>

<RunHistory game={SURVIVAL} label="Runs" tally={(count) => formatCount(count, 'run')}>
  {#snippet bests(runs, select)}<PersonalBests {runs} onshow={select} />{/snippet}
  {#snippet row({ run })}<RunRow {run} />{/snippet}
  {#snippet detail({ run }, replay)}
    <RunDetail {run} par={adviser.par(run.setup.character)} onreplay={() => replay()} />
  {/snippet}
  {#snippet replay({ run }, close)}<RunReplay {run} onback={close} />{/snippet}
  {#snippet empty()}
    <EmptyState
      figure={CHARACTER_ART.samurai.figure}
      title="No runs yet"
      text="Choose Survival on the game’s Home screen. Each run comes here when it ends."
    />
  {/snippet}
</RunHistory>

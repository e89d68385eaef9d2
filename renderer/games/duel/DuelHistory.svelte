<script lang="ts">
  import swords from 'game-icon:crossed-swords';
  import { DUEL } from '../../../core/games/duel/run.ts';
  import { formatCount } from '../../../core/shared/numbers.ts';
  import RunHistory from '../../runs/RunHistory.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Bests from './history/Bests.svelte';
  import GameDetail from './history/GameDetail.svelte';
  import GameReplay from './history/GameReplay.svelte';
  import GameRow from './history/GameRow.svelte';
</script>

<RunHistory game={DUEL} label="Duels" tally={(count) => formatCount(count, 'game')}>
  {#snippet bests(games, select)}<Bests {games} onshow={select} />{/snippet}
  {#snippet row(game)}<GameRow {game} />{/snippet}
  {#snippet detail(game, replay)}<GameDetail {game} onreplay={replay} />{/snippet}
  {#snippet replay({ run }, close, only)}<GameReplay {run} {only} onleave={close} />{/snippet}
  {#snippet empty()}
    <EmptyState
      figure={swords}
      title="No duels yet"
      text="Choose Duel on the game’s Home screen. Each fight comes here once you have watched it."
    />
  {/snippet}
</RunHistory>

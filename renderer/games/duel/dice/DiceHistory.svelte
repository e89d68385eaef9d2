<script lang="ts">
  import dice from 'game-icon:rolling-dices';
  import { fightsOf } from '../../../../core/games/duel/dice/fights.ts';
  import { entrantOn } from '../../../../core/games/duel/dice/game.ts';
  import { DICE_DUEL, type ListedDice } from '../../../../core/games/duel/dice/run.ts';
  import { DICE } from '../../../../core/games/duel/rules.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import { bySide } from '../../../../core/shared/sides.ts';
  import RunHistory from '../../../runs/RunHistory.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { t } from '../../../ui/text.ts';
  import Bests from '../history/Bests.svelte';
  import GameDetail from '../history/GameDetail.svelte';
  import GameReplay from '../history/GameReplay.svelte';
  import GameRow from '../history/GameRow.svelte';
  import type { FightLine, GameLine } from '../history/lines.ts';
  import Replay from './fight/Replay.svelte';
  import DiceReview from './review/DiceReview.svelte';
  import { playersOf } from './words.ts';

  /** Whether the fight that fills the window is reviewed, in place of replayed. */
  let reviewing = $state(false);

  function lineOf({ run, summary: { longest } }: ListedDice): GameLine {
    return { ...longest, played: run.played, player: playersOf(run)[longest.side] };
  }

  function fightLines({ run }: ListedDice, open: (number: number) => void): FightLine[] {
    return fightsOf(run.setup, run.actions).map(({ latest, turns }) => {
      const { fight: number, winner, gauges } = latest;
      const review = (): void => {
        reviewing = true;
        open(number);
      };
      return {
        number,
        fighters: bySide((side) => entrantOn(latest, side)),
        winner,
        left: winner ? gauges[winner].hitPoints : 0,
        full: DICE.hitPoints,
        onreview: turns.length > 0 ? review : undefined,
      };
    });
  }
</script>

<RunHistory
  game={DICE_DUEL}
  label={t('dice.history.list')}
  tally={(count) => t('duel.history.games', { count })}
>
  {#snippet bests(games, select)}
    <Bests
      game={DICE_DUEL}
      {games}
      {lineOf}
      caption={({ listed }) => playersOf(listed.run).b}
      remark={t('dice.history.bests.remark')}
      advice={t('dice.history.bests.none')}
      onshow={select}
    />
  {/snippet}
  {#snippet row(game)}<GameRow game={lineOf(game)} />{/snippet}
  {#snippet detail(game, replay)}
    <GameDetail
      id={game.run.id}
      game={lineOf(game)}
      terms={t('dice.history.terms', { ...playersOf(game.run), hints: game.run.hints })}
      fights={fightLines(game, replay)}
      onreplay={replay}
    />
  {/snippet}
  {#snippet replay({ run }, close, only)}
    {const fights = $derived(fightsOf(run.setup, run.actions))}
    {#if reviewing && only}
      <DiceReview
        fight={itemAt(fights, only - 1)}
        players={playersOf(run)}
        onclose={() => {
          close();
          reviewing = false;
        }}
      />
    {:else}
      <GameReplay {fights} {only}>
        {#snippet children(fight, onend)}
          <Replay {fight} players={playersOf(run)} {onend} onleave={close} />
        {/snippet}
      </GameReplay>
    {/if}
  {/snippet}
  {#snippet empty()}
    <EmptyState figure={dice} title={t('dice.history.empty')} text={t('dice.history.empty.text')} />
  {/snippet}
</RunHistory>

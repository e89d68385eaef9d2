<script lang="ts">
  import swords from 'game-icon:crossed-swords';
  import {
    DUEL,
    fightsOf,
    longestStreakOf,
    type ListedDuel,
  } from '../../../core/games/duel/run.ts';
  import { isDefault } from '../../../core/games/duel/settings.ts';
  import RunHistory from '../../runs/RunHistory.svelte';
  import { session } from '../../shell/session.svelte.ts';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { t } from '../../ui/text.ts';
  import FightScreen from './fight/FightScreen.svelte';
  import Bests from './history/Bests.svelte';
  import GameDetail from './history/GameDetail.svelte';
  import GameReplay from './history/GameReplay.svelte';
  import GameRow from './history/GameRow.svelte';
  import type { FightLine, GameLine } from './history/lines.ts';
  import { describeSettings, titleOf } from './words.ts';

  function lineOf(listed: ListedDuel): GameLine {
    const { name } = session.playerOf(listed.run);
    return { ...longestStreakOf(listed), played: listed.run.played, player: name };
  }

  function fightLines({ run }: ListedDuel): FightLine[] {
    return fightsOf(run).map(({ number, fighters, winner, champion, settings }) => ({
      number,
      fighters,
      winner,
      left: champion.hitPoints,
      full: settings.hitPoints,
    }));
  }
</script>

<RunHistory
  game={DUEL}
  label={t('duel.history.list')}
  tally={(count) => t('duel.history.games', { count })}
>
  {#snippet bests(games, select)}
    <Bests
      game={DUEL}
      {games}
      {lineOf}
      caption={({ listed }) => titleOf(lineOf(listed).champion)}
      remark={t('duel.history.bests.remark')}
      advice={t('duel.history.bests.none')}
      onshow={select}
    />
  {/snippet}
  {#snippet row(game)}<GameRow game={lineOf(game)} />{/snippet}
  {#snippet detail(game, replay)}
    {const { settings } = $derived(game.run.setup)}
    <GameDetail
      id={game.run.id}
      game={lineOf(game)}
      terms={t('duel.history.terms', {
        terms: describeSettings(settings),
        counts: isDefault(settings),
      })}
      fights={fightLines(game)}
      onreplay={replay}
    />
  {/snippet}
  {#snippet replay({ run }, close, only)}
    <GameReplay fights={fightsOf(run)} {only}>
      {#snippet children(fight, onend)}<FightScreen {fight} {onend} onleave={close} />{/snippet}
    </GameReplay>
  {/snippet}
  {#snippet empty()}
    <EmptyState
      figure={swords}
      title={t('duel.history.empty')}
      text={t('duel.history.empty.text')}
    />
  {/snippet}
</RunHistory>

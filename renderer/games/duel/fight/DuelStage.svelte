<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Entrant } from '../../../../core/games/duel/creatures/summon.ts';
  import type { Side, Sides } from '../../../../core/shared/sides.ts';
  import BattleLog from '../../../fight/BattleLog.svelte';
  import Crest from '../../../fight/Crest.svelte';
  import FightLayout from '../../../fight/FightLayout.svelte';
  import type { LogEntry } from '../../../fight/log-entry.ts';
  import type { Playback } from '../../../fight/playback.svelte.ts';
  import Stage from '../../../fight/Stage.svelte';
  import type { StageFighter, Strike } from '../../../fight/strikes.ts';
  import Screen from '../../../ui/Screen.svelte';
  import { t } from '../../../ui/text.ts';
  import { fightTitle } from '../words.ts';
  import CoinToss from './CoinToss.svelte';

  /** The screen of a fight of either Duel. */
  interface Props extends Omit<ComponentProps<typeof FightLayout>, 'crest' | 'stage' | 'log'> {
    /** The fight's, in its game. */
    number: number;
    entrants: Sides<Entrant>;
    playback: Playback;
    fighters: Sides<StageFighter>;
    strikes: readonly Strike[];
    entries: readonly LogEntry[];
    /** When it lands and whom it favors, for as long as it is shown. */
    coin: { readonly at: number; readonly side: Side } | undefined;
    onleave: () => void;
  }

  const { number, entrants, playback, fighters, strikes, entries, coin, onleave, ...parts }: Props =
    $props();
</script>

<Screen title={fightTitle(entrants)} scene="duel" bare onback={onleave}>
  <FightLayout {...parts}>
    {#snippet crest()}
      <Crest label={t('duel.fight.crest')}><b class="display">{number}</b></Crest>
    {/snippet}
    {#snippet stage()}
      <Stage {playback} {fighters} {strikes} />
      {#if coin}
        <CoinToss
          flight={Math.min(1, playback.position / coin.at)}
          first={playback.position < coin.at
            ? undefined
            : { name: entrants[coin.side].name, figure: fighters[coin.side].figure }}
        />
      {/if}
    {/snippet}
    {#snippet log()}<BattleLog {playback} {entries} {onleave} />{/snippet}
  </FightLayout>
</Screen>

<style>
  b {
    color: var(--gold-hi);
    font-size: 3.5rem;
  }
</style>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { Fight } from '../../../../core/games/duel/game.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import { bySide } from '../../../../core/shared/sides.ts';
  import BattleLog from '../../../fight/BattleLog.svelte';
  import FightLayout from '../../../fight/FightLayout.svelte';
  import { countPassed } from '../../../fight/script.ts';
  import Stage from '../../../fight/Stage.svelte';
  import Transport from '../../../fight/Transport.svelte';
  import { usePlayback } from '../../../shell/playback.ts';
  import { announce } from '../../../ui/announce.ts';
  import Button from '../../../ui/Button.svelte';
  import Heading from '../../../ui/Heading.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { t } from '../../../ui/text.ts';
  import { looksOf } from '../looks.ts';
  import OddsBar from '../OddsBar.svelte';
  import CoinToss from './CoinToss.svelte';
  import FightCrest from './FightCrest.svelte';
  import CreatureHeader from './CreatureHeader.svelte';
  import Notes from './Notes.svelte';
  import OddsText from './OddsText.svelte';
  import OddsTrack from './OddsTrack.svelte';
  import { conditionOf, logEntries, stageFighters, stageStrikes } from './staging.ts';
  import { horizonOf, layOut } from './timeline.ts';
  import Verdict from './Verdict.svelte';

  interface Props {
    fight: Fight;
    /** Without it the view stays up at the end, and shows the winner itself. */
    onend?: () => void;
    onleave: () => void;
  }

  const { fight, onend, onleave }: Props = $props();
  const timeline = $derived(layOut(fight));
  const playback = usePlayback(() => timeline);
  const looks = $derived(looksOf(fight.fighters));
  const names = $derived(bySide((side) => fight.fighters[side].name));
  const strikes = $derived(stageStrikes(timeline.beats, looks));
  const entries = $derived(logEntries(fight, timeline.beats, looks));
  const coin = $derived(itemAt(timeline.beats, 0));
  const passed = $derived(countPassed(timeline.beats, playback.position));
  const beat = $derived(timeline.beats[passed - 1]);
  const fighters = $derived(stageFighters(looks, beat));
  let readingOdds = $state(false);

  function readOdds(): void {
    playback.paused = true;
    readingOdds = true;
  }

  useKeys(() => [{ keys: ['o'], label: t('duel.odds.as-text.key'), run: readOdds }]);

  // The stage sounds the blows and the death.
  $effect(() => {
    if (beat?.type === 'missed') playSound('missed-turn');
    if (beat?.type !== 'coin') return;
    playSound('coin');
    announce(t('duel.fight.first', { name: names[beat.side] }));
  });

  $effect(() => {
    if (playback.ended && onend) untrack(onend);
  });
</script>

<FightLayout>
  {#snippet header(side)}
    <CreatureHeader
      {fight}
      {side}
      color={looks[side].color}
      health={(beat ?? coin).hitPoints[side]}
    />
  {/snippet}
  {#snippet crest()}
    <FightCrest number={fight.number} />
  {/snippet}
  {#snippet stage()}
    <Stage {playback} {fighters} {strikes} />
    {#if passed <= 1}
      <CoinToss
        flight={Math.min(1, playback.position / coin.at)}
        first={beat && { name: names[coin.side], figure: looks[coin.side].figure }}
      />
    {/if}
  {/snippet}
  {#snippet aside(side)}
    <Notes
      kind={fight.fighters[side].kind}
      color={looks[side].color}
      condition={conditionOf(side, beat)}
    />
  {/snippet}
  {#snippet bench()}
    {#if playback.ended && !onend}
      <Verdict {...fight} />
    {:else}
      <div class="odds"><OddsBar {names} {looks} chance={beat?.chance ?? timeline.opening} /></div>
    {/if}
  {/snippet}
  {#snippet controls()}
    <Heading text={t('duel.odds.track')}>
      {#snippet aside()}
        <span class="tucked">
          <Button variant="ghost" size="small" hint="O" onclick={readOdds}>
            {t('duel.odds.as-text')}
          </Button>
        </span>
      {/snippet}
    </Heading>
    <OddsTrack
      {playback}
      known={[{ at: 0, chance: timeline.opening }, ...timeline.beats.slice(0, passed)]}
      horizon={horizonOf(timeline.duration)}
      {looks}
    />
    <Transport {playback}>
      <p>
        <span class="caps">{t('duel.fight.turn')}</span>
        <b class="turn display">{beat?.turn ?? 0}</b>
      </p>
    </Transport>
  {/snippet}
  {#snippet log()}
    <BattleLog {playback} {entries} {onleave} />
  {/snippet}
</FightLayout>

{#if readingOdds}
  <OddsText
    name={names.a}
    {timeline}
    entries={entries.slice(0, passed)}
    onclose={() => (readingOdds = false)}
  />
{/if}

<style>
  .turn {
    color: var(--gold-hi);
    font-size: 1.875rem;
  }

  .odds {
    max-width: 48rem;
    margin-inline: auto;
  }

  .tucked {
    display: block;
    margin: -0.375rem;
  }
</style>

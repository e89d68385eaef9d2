<script lang="ts">
  import { untrack } from 'svelte';
  import type { Fight } from '../../../../core/games/duel/game.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import { bySide } from '../../../../core/shared/sides.ts';
  import { countPassed } from '../../../fight/script.ts';
  import { usePlayback } from '../../../shell/playback.ts';
  import { announce } from '../../../ui/announce.ts';
  import Button from '../../../ui/Button.svelte';
  import Heading from '../../../ui/Heading.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { t } from '../../../ui/text.ts';
  import { looksOf } from '../looks.ts';
  import OddsBar from '../OddsBar.svelte';
  import CreatureHeader from './CreatureHeader.svelte';
  import DuelStage from './DuelStage.svelte';
  import Notes from './Notes.svelte';
  import OddsText from './OddsText.svelte';
  import ReplayControls from './ReplayControls.svelte';
  import { conditionOf, logEntries, stageFighters, stageStrikes } from './staging.ts';
  import { layOut } from './timeline.ts';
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

<DuelStage
  number={fight.number}
  entrants={fight.fighters}
  {playback}
  {fighters}
  {strikes}
  {entries}
  coin={passed <= 1 ? coin : undefined}
  {onleave}
>
  {#snippet header(side)}
    <CreatureHeader
      {fight}
      {side}
      color={looks[side].color}
      health={(beat ?? coin).hitPoints[side]}
    />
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
    <ReplayControls
      {playback}
      known={[{ at: 0, chance: timeline.opening }, ...timeline.beats.slice(0, passed)]}
      duration={timeline.duration}
      turn={beat?.turn ?? 0}
      {looks}
    />
  {/snippet}
</DuelStage>

{#if readingOdds}
  <OddsText
    name={names.a}
    {timeline}
    entries={entries.slice(0, passed)}
    onclose={() => (readingOdds = false)}
  />
{/if}

<style>
  .odds {
    max-width: 48rem;
    margin-inline: auto;
  }

  .tucked {
    display: block;
    margin: -0.375rem;
  }
</style>

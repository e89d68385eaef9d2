<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { DiceFight } from '../../../../../core/games/duel/dice/fights.ts';
  import { entrantOn } from '../../../../../core/games/duel/dice/game.ts';
  import { itemAt } from '../../../../../core/shared/lists.ts';
  import { bySide, type Sides } from '../../../../../core/shared/sides.ts';
  import { countPassed } from '../../../../fight/script.ts';
  import { usePlayback } from '../../../../shell/playback.ts';
  import Heading from '../../../../ui/Heading.svelte';
  import Plaque from '../../../../ui/Plaque.svelte';
  import { t } from '../../../../ui/text.ts';
  import ReplayControls from '../../fight/ReplayControls.svelte';
  import { looksOf } from '../../looks.ts';
  import DiceVerdict from '../DiceVerdict.svelte';
  import { Answer } from '../answer.svelte.ts';
  import { layOut } from './beats.ts';
  import DiceStage from './DiceStage.svelte';

  interface Props {
    fight: DiceFight;
    players: Sides<string>;
    /** Without it the view stays up at the end, and shows the winner itself. */
    onend?: (() => void) | undefined;
    /** Opens on the winner. */
    atEnd?: boolean;
    /** For a single fight: what can be done next, under the name of the player who won. */
    actions?: Snippet;
    onleave: () => void;
  }

  const { fight, players, atEnd = false, actions, onend, onleave }: Props = $props();
  const script = $derived(layOut(fight, []));
  const playback = usePlayback(() => script);
  if (untrack(() => atEnd)) playback.skip();
  const review = new Answer('review', () => fight);
  const passed = $derived(countPassed(script.beats, playback.position));
  const curve = $derived.by(() => {
    const { value } = review;
    if (!value) return [];
    const later = script.beats.map(({ at }, index) => ({ at, chance: itemAt(value.curve, index) }));
    return [{ at: 0, chance: value.opening }, ...later];
  });

  $effect(() => {
    if (playback.ended && onend) untrack(onend);
  });
</script>

{#snippet verdict()}
  {const { winner } = $derived(fight.latest)}
  {#if actions && winner}
    <div class="won">
      <Plaque variant="gold" size="var(--fs-screen)">
        {t('dice.hosted.winner', { player: players[winner] })}
      </Plaque>
      <div>{@render actions()}</div>
    </div>
  {:else}
    <DiceVerdict state={fight.latest} />
  {/if}
{/snippet}

<DiceStage
  {fight}
  {players}
  beats={script.beats}
  {playback}
  verdict={playback.ended && !onend ? verdict : undefined}
  {onleave}
>
  {#snippet controls()}
    <Heading text={t('dice.chance.track')} />
    <ReplayControls
      {playback}
      known={curve.slice(0, passed + 1)}
      duration={script.duration}
      turn={script.beats[passed - 1]?.turn ?? 0}
      looks={looksOf(bySide((side) => entrantOn(fight.opening, side)))}
    />
  {/snippet}
</DiceStage>

<style>
  .won {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    justify-items: center;
    gap: var(--s3);
    height: 100%;
  }

  .won div {
    display: flex;
    gap: var(--s3);
  }
</style>

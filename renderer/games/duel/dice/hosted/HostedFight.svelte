<script lang="ts">
  import { untrack } from 'svelte';
  import type { Placing } from '../../../../../core/games/duel/creatures/creature.ts';
  import type { Entrant } from '../../../../../core/games/duel/creatures/summon.ts';
  import type { Level } from '../../../../../core/games/duel/dice/game.ts';
  import { hostedFight, type DiceMove } from '../../../../../core/games/duel/dice/host.ts';
  import { levelIn, type Seat } from '../../../../../core/runs/hosting.ts';
  import { bySide, type Sides } from '../../../../../core/shared/sides.ts';
  import type { HostedMatchProps } from '../../../../shell/match-host.ts';
  import KeyedButton from '../../../../ui/KeyedButton.svelte';
  import { t } from '../../../../ui/text.ts';
  import LiveFight from '../fight/LiveFight.svelte';
  import Replay from '../fight/Replay.svelte';
  import DiceReview from '../review/DiceReview.svelte';
  import { ignoreCancel, useSolver } from '../solver.ts';
  import Creatures from './Creatures.svelte';

  const {
    players,
    seed,
    occasion,
    backLabel,
    onmove,
    onresult,
    onclose,
    ...given
  }: HostedMatchProps = $props();
  const solver = useSolver();
  const seats = untrack(() => given.seats) as Sides<Seat<Level>>;
  const levels = bySide((side) => levelIn(seats[side]));

  // Its own copy, which outlasts the result.
  let moves = $state.raw(untrack(() => given.moves) as readonly DiceMove[]);
  const fight = $derived(hostedFight(seed, seats, moves));
  let view = $state<'fight' | 'after' | 'review'>('fight');
  let showsChance = $state(false);
  let saving = false;

  /** The move that ends the fight is saved as its result. */
  async function play(...more: DiceMove[]): Promise<void> {
    if (saving) return;
    saving = true;
    const winner = hostedFight(seed, seats, [...moves, ...more])?.latest.winner;
    await (winner ? onresult(winner) : onmove(more[0])).finally(() => (saving = false));
    moves = [...moves, ...more];
  }

  async function begin(creatures: Sides<Entrant>): Promise<void> {
    const opening = hostedFight(seed, seats, [creatures])?.opening;
    const { a, b } = levels;
    if (!opening || !a || !b) return play(creatures);
    const placings: Placing[] | undefined = await solver
      .ask('playOut', { opening, levels: { a, b } })
      .catch(ignoreCancel);
    if (placings) await play(creatures, ...placings);
  }
</script>

{#if !fight}
  <Creatures {players} {levels} {seed} {occasion} {backLabel} onfight={begin} onback={onclose} />
{:else if view === 'review'}
  <DiceReview {fight} {players} onclose={() => (view = 'after')} />
{:else if view === 'after' || levels.a !== undefined}
  <Replay {fight} {players} atEnd={view === 'after'} onleave={onclose}>
    {#snippet actions()}
      <KeyedButton key="v" label={t('dice.review')} onclick={() => (view = 'review')} />
      <KeyedButton key="n" label={t('common.continue')} primary onclick={onclose} />
    {/snippet}
  </Replay>
{:else}
  <LiveFight
    {fight}
    {players}
    bind:showsChance
    onplace={play}
    onend={() => (view = 'after')}
    onleave={onclose}
  />
{/if}

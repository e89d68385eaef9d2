<script lang="ts">
  import takeBack from 'game-icon:anticlockwise-rotation';
  import bulb from 'game-icon:light-bulb';
  import { untrack } from 'svelte';
  import type { Placing } from '../../../../../core/games/duel/creatures/creature.ts';
  import type { DiceFight } from '../../../../../core/games/duel/dice/fights.ts';
  import { entrantOn, type DiceState } from '../../../../../core/games/duel/dice/game.ts';
  import { npcPlacing, npcToMove } from '../../../../../core/games/duel/dice/npc.ts';
  import { levelOf, type DiceShape } from '../../../../../core/games/duel/dice/run.ts';
  import { previewOf } from '../../../../../core/games/duel/dice/turn.ts';
  import { DICE } from '../../../../../core/games/duel/rules.ts';
  import { hasHintNow } from '../../../../../core/runs/run.ts';
  import { range } from '../../../../../core/shared/lists.ts';
  import { bySide, SIDES, type Sides } from '../../../../../core/shared/sides.ts';
  import { countPassed } from '../../../../fight/script.ts';
  import type { LiveRun } from '../../../../runs/live-run.svelte.ts';
  import { usePlayback } from '../../../../shell/playback.ts';
  import { announce } from '../../../../ui/announce.ts';
  import Button from '../../../../ui/Button.svelte';
  import ConfirmDialog from '../../../../ui/ConfirmDialog.svelte';
  import { numberKeys, useKeys } from '../../../../ui/keys.svelte.ts';
  import MainButton from '../../../../ui/MainButton.svelte';
  import Sentence from '../../../../ui/Sentence.svelte';
  import { playSound } from '../../../../ui/sound/sound.ts';
  import { say, t } from '../../../../ui/text.ts';
  import { looksOf } from '../../looks.ts';
  import OddsBar from '../../OddsBar.svelte';
  import { Answer } from '../answer.svelte.ts';
  import { ignoreCancel, useSolver } from '../solver.ts';
  import { layOut } from './beats.ts';
  import DiceStage from './DiceStage.svelte';
  import { Hand } from './hand.svelte.ts';

  interface Props {
    fight: DiceFight;
    players: Sides<string>;
    /** The game whose latest fight this is. A single fight has none, and gives no hints. */
    live?: LiveRun<DiceShape>;
    onplace: (placing: Placing) => Promise<unknown>;
    showsChance: boolean;
    onend: () => void;
    onleave: () => void;
  }

  let {
    fight,
    players,
    live,
    showsChance = $bindable(),
    onplace,
    onend,
    onleave,
  }: Props = $props();
  const solver = useSolver();
  const { latest } = $derived(fight);
  const level = $derived(levelOf(latest.setup));
  const script = $derived(layOut(fight, level ? ['a'] : SIDES));
  const playback = usePlayback(() => script);
  // A fight that is taken up again goes on from its latest roll.
  if (untrack(() => fight.turns.length > 0)) playback.skip();

  // Asked even while the chance is hidden, so that the fight is solved before a hint needs it.
  const review = new Answer('review', () => fight);
  const passed = $derived(countPassed(script.beats, playback.position));
  const chance = $derived(
    review.latest && (review.latest.curve.slice(0, passed).at(-1) ?? review.latest.opening),
  );

  const npc = $derived(npcToMove(latest));
  const ownHand = $derived(latest.roll && !npc ? new Hand(latest.roll) : undefined);
  const hand = $derived(playback.ended ? ownHand : undefined);
  let hint = $state.raw<{ hand: Hand; placing: Placing }>();
  let asksForHint = $state(false);
  /** If the fight still stands there, the NPC's answer failed or was refused. */
  let npcAnsweredAt = $state.raw<DiceState>();
  const stuck = $derived(npcAnsweredAt === latest);

  async function moveNpc(): Promise<void> {
    const state = latest;
    if (!npc) return;
    npcAnsweredAt = undefined;
    try {
      const placing =
        npc === 'perfect'
          ? await solver.ask('place', { state, level: npc }).catch(ignoreCancel)
          : npcPlacing(state, npc);
      if (placing && state === latest) await onplace(placing);
    } finally {
      npcAnsweredAt = state;
    }
  }

  function confirm(): void {
    if (hand?.placing) void onplace(hand.placing);
    else if (hand) playSound('error');
    else if (stuck) void moveNpc();
    else playback.skip();
  }

  async function takeHint(): Promise<void> {
    const [state, asked, seats] = [latest, hand, hand?.seats];
    const placing = await solver.ask('place', { state, level: 'perfect' }).catch(ignoreCancel);
    if (!live || !placing || !asked || asked !== hand) return;
    if (!hasHintNow(live.run) && !(await live.countHint())) return;
    hint = { hand: asked, placing };
    // Dice that were placed while it was worked out stay, or Enter would confirm another move.
    if (asked.seats === seats) asked.arrange(placing);
    announce(t('dice.hint.text', { ...placing }));
  }

  function askForHint(): void {
    if (live?.run.hints) void takeHint();
    else asksForHint = true;
  }

  /** A player who knows what comes next need not wait for the dice to stop. */
  function withHand(act: (hand: Hand) => void): void {
    if (hand) act(hand);
    else if (ownHand) playback.skip();
  }

  useKeys(() => [
    numberKeys(range(DICE.faces), t('dice.key.pips'), (face) =>
      withHand((own) => own.type(face + 1)),
    ),
    { keys: ['ArrowRight'], label: t('dice.key.next'), run: () => withHand((own) => own.cycle(1)) },
    {
      keys: ['ArrowLeft'],
      label: t('dice.key.previous'),
      run: () => withHand((own) => own.cycle(-1)),
    },
    { keys: ['Backspace'], label: t('dice.take-back'), run: () => withHand((own) => own.clear()) },
    { keys: ['Space'], label: t('dice.key.skip'), run: playback.skip, harmless: true },
    ...(live ? [{ keys: ['h'], label: t('dice.hint'), run: () => withHand(askForHint) }] : []),
    { keys: ['c'], label: t('dice.chance.key'), run: () => (showsChance = !showsChance) },
  ]);

  $effect(() => {
    if (latest.roll && npc) untrack(() => void moveNpc());
  });

  $effect(() => {
    const placing = hand?.placing;
    if (!placing) return;
    untrack(() => {
      const { damage, fires } = previewOf(latest, placing);
      announce(t('dice.say.preview', { ...placing, damage, fires }));
    });
  });

  $effect(() => {
    if (playback.ended && latest.winner !== null) untrack(onend);
  });
</script>

<DiceStage {fight} {players} beats={script.beats} {playback} {hand} {onleave}>
  {#snippet controls()}
    <div class="advice">
      <p class={['prompt two-lines', { display: !showsChance }]}>
        {#if live?.refusal}
          <b class="bad">{say(live.refusal)}</b>
        {:else if hand && hint?.hand === hand}
          <b class="good">{t('dice.hint.text', { ...hint.placing })}</b>
        {:else if hand}
          <Sentence
            key="dice.prompt"
            params={{ player: players[latest.mover], placed: hand.placing !== undefined }}
          />
        {:else if playback.ended && npc}
          <span class="soft">{t('dice.prompt.waiting', { player: players.b })}</span>
        {/if}
      </p>
      {#if showsChance}
        <OddsBar
          names={latest.names}
          looks={looksOf(bySide((side) => entrantOn(latest, side)))}
          {chance}
          bestPlay
        />
      {:else}
        <p class="soft help">{t('dice.help')}</p>
      {/if}
    </div>
    <div class="buttons">
      {#if live}
        <Button
          size="small"
          icon={bulb}
          hint="H"
          aria-disabled={!hand}
          onclick={() => hand && askForHint()}
        >
          {t('dice.hint')}
        </Button>
      {/if}
      <Button
        size="small"
        hint="C"
        aria-pressed={showsChance}
        onclick={() => (showsChance = !showsChance)}
      >
        {t('dice.chance')}
      </Button>
      <Button
        size="small"
        icon={takeBack}
        label={t('dice.take-back')}
        aria-disabled={!hand}
        onclick={() => hand?.clear()}
      />
      <MainButton
        size="medium"
        label={stuck ? t('dice.retry') : t('dice.confirm')}
        ready={hand?.placing !== undefined || stuck}
        onclick={confirm}
      />
    </div>
  {/snippet}
</DiceStage>

{#if asksForHint}
  <ConfirmDialog
    bind:open={asksForHint}
    title={t('dice.hint.ask')}
    message={level ? t('dice.hint.cost', { streak: latest.streaks.a }) : t('dice.hint.cost.two')}
    confirmLabel={t('dice.hint.take')}
    onconfirm={takeHint}
  />
{/if}

<style>
  .advice {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    align-items: center;
    min-height: 0;
  }

  .prompt {
    font-size: var(--fs-lead);
    line-height: 1.2;
  }

  .display {
    font-size: var(--fs-name);
  }

  .prompt :global(b:not([class])) {
    color: var(--gold-hi);
  }

  .buttons {
    display: flex;
    align-items: center;
    gap: var(--s2);
  }
</style>

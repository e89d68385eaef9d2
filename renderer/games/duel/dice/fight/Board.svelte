<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import { SLOTS, type Position, type Roll } from '../../../../../core/games/duel/dice/turn.ts';
  import { FACING } from '../../../../fight/motion.ts';
  import { clamp } from '../../../../ui/clamp.ts';
  import { t } from '../../../../ui/text.ts';
  import Die from '../Die.svelte';
  import type { Hand } from './hand.svelte.ts';
  import { pipsOn, type Seats } from './seating.ts';
  import SlotCard from './SlotCard.svelte';
  import ThrownDie from './ThrownDie.svelte';

  /** The tray that the dice fall in, and the three slots. Make a new one for each roll. */
  interface Props {
    position: Position;
    /** Null until the first dice are thrown. */
    roll: Roll | null;
    /** From 0, as they are thrown, to 1, at rest. */
    flight: number;
    seats: Seats;
    color: string;
    /** Given while a player may move the dice. */
    hand: Hand | undefined;
  }

  const { position, roll, flight, seats, color, hand }: Props = $props();
  const DRAG_FROM_PX = 6;
  const SLIDE_MS = 220;
  /** Each die lands this much of the throw after the one beyond it. */
  const LAG = 0.09;
  const still = document.documentElement.dataset['motion'] === 'reduced';
  const pips = $derived(pipsOn(roll ?? [0, 0, 0], seats));

  let board = $state<HTMLElement>();
  let drag = $state.raw<{ die: number; x: number; y: number; over: string | undefined }>();
  let pressed: { die: number; x: number; y: number } | undefined;
  let dropped = false;
  /** The middle of each die, where it was last drawn. */
  const lastSeen: ({ x: number; y: number } | undefined)[] = [];

  function slideIn(die: number): Attachment<HTMLElement> {
    return (node) => {
      const { left, top, width, height } = node.getBoundingClientRect();
      const [from, to] = [lastSeen[die], { x: left + width / 2, y: top + height / 2 }];
      lastSeen[die] = to;
      if (!from || still) return;
      const translate = [`${from.x - to.x}px ${from.y - to.y}px`, '0 0'];
      node.animate({ translate }, { duration: SLIDE_MS, easing: 'ease-out' });
    };
  }

  function grab(die: number, event: PointerEvent): void {
    dropped = false;
    if (!hand || die < 0 || event.button !== 0) return;
    pressed = { die, x: event.clientX, y: event.clientY };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  function carry({ clientX, clientY }: PointerEvent): void {
    if (!pressed || !board) return;
    if (!drag && Math.hypot(clientX - pressed.x, clientY - pressed.y) < DRAG_FROM_PX) return;
    const { left, top } = board.getBoundingClientRect();
    const under = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-seat]');
    lastSeen[pressed.die] = { x: clientX, y: clientY };
    drag = { die: pressed.die, x: clientX - left, y: clientY - top, over: under?.dataset['seat'] };
  }

  /** A die that is let go anywhere else returns to where it lay. */
  function drop({ type }: PointerEvent): void {
    const carried = drag;
    pressed = drag = undefined;
    if (!carried) return;
    dropped = true;
    if (type !== 'pointerup' || carried.over === undefined) return;
    hand?.move(carried.die, SLOTS.find((slot) => slot === carried.over) ?? null);
  }

  /** The click that ends a drag is no press. A clicked die keeps no focus, since it is about to move. */
  function press({ detail, currentTarget }: MouseEvent, act: () => void): void {
    if (detail === 0 || !dropped) act();
    if (detail > 0) (currentTarget as HTMLElement).blur();
  }
</script>

{#snippet resting(die: number, face: number)}
  {#if drag?.die !== die}
    <span class={['die', { held: hand?.held === die }]} {@attach slideIn(die)}>
      <Die pips={face} />
    </span>
  {/if}
{/snippet}

<div
  class="board"
  role="group"
  aria-label={t('dice.board')}
  bind:this={board}
  onpointermove={carry}
  onpointerup={drop}
  onpointercancel={drop}
>
  <div class="tray" style:--tone={color} data-seat="tray">
    {#each roll ?? [] as face, die (die)}
      {const own = $derived(
        clamp((flight - (position.mover === 'a' ? 2 - die : die) * LAG) / (1 - 2 * LAG), 0, 1),
      )}
      <div class="place" style:rotate="{((face * 7 + die * 5) % 13) - 6}deg">
        {#if own < 1}
          {#if !still}
            <ThrownDie
              pips={face}
              flight={own}
              facing={FACING[position.mover]}
              quirk={face + die * 4}
            />
          {/if}
        {:else if seats[die] === null}
          <button
            type="button"
            data-harmless
            aria-label={t('dice.die', { pips: face })}
            aria-pressed={hand?.held === die}
            disabled={!hand}
            onpointerdown={(event) => grab(die, event)}
            onclick={(event) => press(event, () => hand?.pressDie(die))}
          >
            {@render resting(die, face)}
          </button>
        {/if}
      </div>
    {/each}
  </div>
  {#each SLOTS as name (name)}
    {const die = $derived(seats.indexOf(name))}
    <SlotCard
      {name}
      {position}
      {pips}
      lit={(drag ? drag.over : hand?.next) === name}
      disabled={!hand}
      onpointerdown={(event) => grab(die, event)}
      onclick={(event) => press(event, () => hand?.pressSlot(name))}
    >
      {#key die}{#if die >= 0}{@render resting(die, pips[name])}{/if}{/key}
    </SlotCard>
  {/each}
  {#if drag && roll}
    <span class="carried" style:translate="{drag.x}px {drag.y}px">
      <Die pips={roll[drag.die] ?? 0} />
    </span>
  {/if}
</div>

<style>
  .board {
    --die: 3.75rem;
    position: relative;
    display: grid;
    grid-template: calc(var(--die) + 2rem) / calc(var(--die) * 4.4) repeat(3, minmax(0, 1fr));
    gap: var(--s3);
    max-width: 76rem;
    margin-inline: auto;
    user-select: none;
  }

  .tray {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    border: 0.1875rem solid #5a3a1e;
    border-radius: 1.25rem;
    background: radial-gradient(
      color-mix(in srgb, var(--tone) 42%, var(--ink)),
      color-mix(in srgb, var(--tone) 12%, var(--ink))
    );
    box-shadow:
      0 0 0 1px var(--gold-line),
      inset 0 0 0 1px var(--ink),
      inset 0 0.375rem 0 #0006;
  }

  .place,
  .carried {
    position: relative;
    width: var(--die);
    height: var(--die);
  }

  .place button,
  .die {
    position: absolute;
    inset: 0;
    padding: 0;
    border-radius: 17%;
    touch-action: none;
  }

  .die {
    z-index: 1;
    box-shadow: 0 0.25rem 0 1px #0008;
    transition: transform var(--t-hover) var(--ease-pop);
  }

  :global(button:enabled) .die {
    cursor: grab;
  }

  .place button:enabled:hover .die {
    transform: translateY(-6%);
  }

  .die.held,
  .place button:enabled:hover .held {
    box-shadow: var(--shadow-chosen);
    transform: translateY(-14%) scale(1.08);
  }

  .carried {
    position: absolute;
    inset: calc(var(--die) / -2) auto auto calc(var(--die) / -2);
    z-index: 2;
    rotate: -6deg;
    scale: 1.1;
    pointer-events: none;
    will-change: translate;
  }

  @container app (max-width: 75rem) or (max-height: 45rem) {
    .board {
      --die: 3.125rem;
      gap: var(--s2);
    }
  }
</style>

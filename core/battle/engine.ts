import type { Side, Sides } from '../shared/sides.ts';
import type { Enlisted } from './enlist.ts';
import { SLOTS, type Slot, type Trio } from './hero.ts';
import type { BoundHook, ChangingStat, Combatant, EventKind, Field, PowerEvent } from './powers.ts';

export interface Blow {
  readonly tick: number;
  readonly slot: Slot;
  /** Who strikes. */
  readonly side: Side;
  readonly damage: number;
  /** The health of the one struck, afterwards. */
  readonly healthLeft: number;
}

/** A pair that opened. It closes with a death or at the limit. */
export interface Pair {
  readonly slot: Slot;
  readonly opened: number;
  readonly closed: number;
  readonly fallen: readonly Side[];
}

/** Where the engine writes what happens, in the fighters' own figures. */
export interface Recording {
  readonly pairs: Pair[];
  readonly blows: Blow[];
  readonly events: PowerEvent[];
}

export function blowDamage(attack: number, defense: number): number {
  return Math.max(0, attack - defense);
}

/** The damage of a fighter that is not due. */
const NO_BLOW = -1;

const FLOORS = { attack: 0, defense: -Infinity, speed: 1 };

/** One match in play: three pairs in order, on one clock. */
export class Engine implements Field {
  now = 0;
  timedOut = false;
  readonly fighters: Sides<Trio<Enlisted>>;
  private readonly limit: number;
  private readonly recording: Recording | undefined;
  private slot: Slot = 0;
  /** Whose hook runs, and of which power. */
  private owner: Enlisted;
  private source = '';
  /** Blows of this instant that are worked out, and have yet to land. */
  private pending = 0;
  private lethal = false;

  constructor(fighters: Sides<Trio<Enlisted>>, limit: number, recording?: Recording) {
    this.fighters = fighters;
    this.limit = limit;
    this.recording = recording;
    this.owner = fighters.a[0];
  }

  play(slots: readonly Slot[] = SLOTS): void {
    for (const slot of slots) {
      const a = this.fighters.a[slot];
      const b = this.fighters.b[slot];
      const opened = this.now;
      this.slot = slot;
      this.timedOut = !this.fightPair(a, b);
      this.recording?.pairs.push({
        slot,
        opened,
        closed: this.now,
        fallen: [a, b].filter(({ health }) => health === 0).map(({ side }) => side),
      });
      if (this.timedOut) return;
      this.run(a.kit.onClose, a, b, 0);
      this.run(b.kit.onClose, b, a, 0);
    }
  }

  /** False if the time runs out first. */
  private fightPair(a: Enlisted, b: Enlisted): boolean {
    a.due = b.due = this.now;
    this.run(a.kit.onOpen, a, b, 0);
    this.run(b.kit.onOpen, b, a, 0);
    for (;;) {
      const now = Math.min(a.due, b.due);
      this.now = Math.min(now, this.limit);
      if (now > this.limit) return false;
      // Blows of one instant are both worked out before either lands, so neither side is favored.
      const byA = a.due === now ? this.aim(a, b) : NO_BLOW;
      const byB = b.due === now ? this.aim(b, a) : NO_BLOW;
      this.pending = 0;
      if (byA !== NO_BLOW) this.land(a, b, byA);
      if (byB !== NO_BLOW) this.land(b, a, byB);
      this.lethal = true;
      if (byA !== NO_BLOW) this.answer(a, b, byA);
      if (byB !== NO_BLOW) this.answer(b, a, byB);
      if (a.health === 0 || b.health === 0) this.fall(a, b);
      this.lethal = false;
      if (a.health === 0 || b.health === 0) return true;
    }
  }

  /** One fall can cause the other. */
  private fall(a: Enlisted, b: Enlisted): void {
    const first = a.health === 0 ? a : b;
    const second = first === a ? b : a;
    this.run(first.kit.onFall, first, second, 0);
    if (second.health === 0) this.run(second.kit.onFall, second, first, 0);
  }

  private aim(striker: Enlisted, target: Enlisted): number {
    let damage = blowDamage(striker.attack, target.defense);
    this.pending += 1;
    const { onStrike } = striker.kit;
    const { onStruck } = target.kit;
    if (onStrike.length > 0) damage = this.alter(onStrike, striker, target, target, damage);
    if (onStruck.length > 0) damage = this.alter(onStruck, target, striker, target, damage);
    return damage;
  }

  private alter(
    hooks: readonly BoundHook<number>[],
    self: Enlisted,
    foe: Enlisted,
    target: Enlisted,
    plain: number,
  ): number {
    let damage = plain;
    this.owner = self;
    for (const { id, run } of hooks) {
      this.source = id;
      const altered = Math.max(0, Math.round(run(self, foe, this, damage)));
      const kind = altered > damage ? 'strengthen' : 'soften';
      this.note(kind, target, Math.abs(altered - damage), altered);
      damage = altered;
    }
    return damage;
  }

  private land(striker: Enlisted, target: Enlisted, damage: number): void {
    target.health = Math.max(0, target.health - damage);
    striker.struck += 1;
    striker.due += striker.speed;
    this.recording?.blows.push({
      tick: this.now,
      slot: this.slot,
      side: striker.side,
      damage,
      healthLeft: target.health,
    });
  }

  private answer(striker: Enlisted, target: Enlisted, damage: number): void {
    const { afterStrike } = striker.kit;
    const { afterStruck } = target.kit;
    if (afterStrike.length > 0) this.run(afterStrike, striker, target, damage);
    if (afterStruck.length > 0) this.run(afterStruck, target, striker, damage);
  }

  private run(hooks: readonly BoundHook[], self: Enlisted, foe: Enlisted, damage: number): void {
    for (const { id, run } of hooks) {
      this.owner = self;
      this.source = id;
      run(self, foe, this, damage);
    }
  }

  private note(kind: EventKind, target: Enlisted, amount: number, value: number): void {
    if (!this.recording || amount === 0) return;
    this.recording.events.push({
      kind,
      source: this.source,
      owner: { side: this.owner.side, slot: this.owner.slot },
      target: { side: target.side, slot: target.slot },
      amount,
      value,
      tick: this.now,
      slot: this.slot,
      landed: this.recording.blows.length + this.pending,
    });
  }

  teamOf({ side }: Combatant): Trio<Combatant> {
    return side === 'a' ? this.fighters.a : this.fighters.b;
  }

  nextAfter(fighter: Combatant): Combatant | undefined {
    return fighter.slot === 2 ? undefined : this.teamOf(fighter)[fighter.slot + 1];
  }

  // A hook is only ever handed the engine's own fighters, so these take them as they are.

  hurt(target: Enlisted, amount: number): void {
    const kept = this.lethal && target.slot === this.slot ? 0 : 1;
    const lost = Math.max(0, Math.min(Math.round(amount), target.health - kept));
    target.health -= lost;
    this.note('hurt', target, lost, target.health);
  }

  heal(target: Enlisted, amount: number): void {
    if (target.health === 0) return;
    const gained = Math.min(Math.round(amount), target.fullHealth - target.health);
    target.health += gained;
    this.note('heal', target, gained, target.health);
  }

  raise(target: Enlisted, health: number): void {
    if (target.health > 0) return;
    target.health = Math.min(Math.max(1, Math.round(health)), target.fullHealth);
    this.note('raise', target, target.health, target.health);
  }

  change(target: Enlisted, stat: ChangingStat, amount: number): void {
    const before = target[stat];
    const after = Math.max(FLOORS[stat], before + Math.round(amount));
    target[stat] = after;
    this.note(stat, target, after - before, after);
  }

  delay(target: Enlisted, ticks: number): void {
    const lost = Math.max(0, Math.round(ticks));
    target.due += lost;
    this.note('delay', target, lost, target.due);
  }

  once(): boolean {
    const { spent = [] } = this.owner;
    if (spent.includes(this.source)) return false;
    this.owner.spent = [...spent, this.source];
    return true;
  }
}

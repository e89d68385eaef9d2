import broadsword from 'game-icon:broadsword';
import brute from 'game-icon:brute';
import shield from 'game-icon:checked-shield';
import orb from 'game-icon:concentration-orb';
import jester from 'game-icon:jester-hat';
import owl from 'game-icon:owl';
import type { Level } from '../../../../core/games/duel/dice/game.ts';
import type { DiceShape } from '../../../../core/games/duel/dice/run.ts';
import { creatureOf, SLOTS, SPECIALS, type Slot } from '../../../../core/games/duel/dice/turn.ts';
import { DICE, type Kind } from '../../../../core/games/duel/rules.ts';
import type { Run } from '../../../../core/runs/run.ts';
import type { Side, Sides } from '../../../../core/shared/sides.ts';
import type { Emblem } from '../../../players/emblems.ts';
import { session } from '../../../shell/session.svelte.ts';
import { t } from '../../../ui/text.ts';

export const SLOT_LOOKS: Readonly<Record<Slot, { figure: string; color: string }>> = {
  strike: { figure: broadsword, color: '#ff8f6e' },
  guard: { figure: shield, color: '#7cc4fa' },
  focus: { figure: orb, color: '#f5d55f' },
};

export const LEVEL_EMBLEMS: Readonly<Record<Level, Emblem>> = {
  random: { figure: jester, color: 'var(--wood)' },
  greedy: { figure: brute, color: 'var(--fire)' },
  perfect: { figure: owl, color: 'var(--gold)' },
};

export function specialName(kind: Kind): string {
  return t(`duel.special.${SPECIALS[kind]}`);
}

/** "Focus 16: hellfire adds 10" */
export function specialText(kind: Kind): string {
  const { meter, prospects } = creatureOf(kind);
  const special = SPECIALS[kind];
  return t('dice.special', {
    special,
    meter,
    percent: prospects.stunPercent,
    damage: DICE.hellfireDamage,
  });
}

/** Who places each side's dice. */
export function playersOf(run: Run<DiceShape>): Sides<string> {
  const { rival } = run.setup;
  return {
    a: session.playerOf(run).name,
    b: 'level' in rival ? t(`dice.level.${rival.level}`) : session.playerOf(rival).name,
  };
}

/** Undefined for a person, whose badge finds their own. */
export function npcEmblem({ rival }: DiceShape['setup'], side: Side): Emblem | undefined {
  return side === 'b' && 'level' in rival ? LEVEL_EMBLEMS[rival.level] : undefined;
}

/** The three slots, as the introduction and the rulebook give them. */
export function slotRules(): { figure: string; color: string; title: string; text: string }[] {
  return SLOTS.map((slot) => ({
    ...SLOT_LOOKS[slot],
    title: t(`dice.slot.${slot}`),
    text:
      slot === 'strike'
        ? t('dice.rules.strike', { least: DICE.leastDamage })
        : t(`dice.rules.${slot}`),
  }));
}

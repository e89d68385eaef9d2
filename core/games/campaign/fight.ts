import { SLOTS } from '../../battle/hero.ts';
import { playWith } from '../../battle/match.ts';
import { createRandom } from '../../shared/random.ts';
import { arrange, resultOf, teamOf } from './arrange.ts';
import { enemyOrder, type Battlefield, type Scenario } from './battlefield.ts';
import { traitIdsOf, traitOf } from './growth.ts';
import type { Turn } from './changes.ts';
import { perkOf, perkParts } from './content/relics.ts';
import { totalOf, type Part } from './sources.ts';
import {
  hardshipOf,
  memberOf,
  stopKey,
  type Battle,
  type CampaignState,
  type Encounter,
  type Lineup,
} from './state.ts';
import type { FightKind } from './tables.ts';

/** How what is hidden turns out. It does not depend on the line-up. */
export function drawScenario(
  state: CampaignState,
  { scenarios }: Battlefield,
  tries: number,
): Scenario {
  return createRandom(state.seed, `hidden:${stopKey(state)}:${tries}`).pick(scenarios);
}

export function playBattle(
  field: Battlefield,
  encounter: Encounter,
  lineup: Lineup,
  scenario: Scenario,
): Battle {
  const match = playWith(...arrange(field, teamOf(field, lineup), scenario));
  const enemies = enemyOrder(scenario);
  return { encounter, lineup, enemies, match, result: resultOf(field, match.winner) };
}

/** The percentage of its health that a hero keeps. One that stands keeps at least 1. */
export function percentLeft(health: number, fullHealth: number): number {
  return health === 0 ? 0 : Math.max(1, Math.round((health * 100) / fullHealth));
}

function nonZero(parts: readonly Part[]): Part[] {
  return parts.filter(({ amount }) => amount !== 0);
}

/** What a hero regains after any battle: one that fought, or one that sat out. */
export function recoveryParts(state: CampaignState, fought: boolean): Part[] {
  const { recovery, rest } = state.tables;
  if (!fought) return [{ source: 'rule:rest', amount: rest }, ...perkParts(state, 'rest')];
  return nonZero([
    { source: 'rule:recovery', amount: recovery },
    { source: 'hardship:deep-wounds', amount: -hardshipOf(state, 'deep-wounds') },
    ...perkParts(state, 'recovery'),
  ]);
}

/** What the traits of those who fought give to the whole warband afterwards. */
export function mendingParts(state: CampaignState, fighters: readonly Lineup[number][]): Part[] {
  const bonus = perkOf(state, 'traitRanks');
  return fighters.flatMap((hero) => {
    const member = memberOf(state, hero);
    return nonZero(
      traitIdsOf(member).map((id) => {
        const { source, value } = traitOf(state.tables, id, member.rank + bonus);
        return { source, amount: value.mends ?? 0 };
      }),
    );
  });
}

/** The coins for a victory, without a boss's bounty. */
export function winningsParts(state: CampaignState, kind: FightKind): Part[] {
  const base = state.tables.winnings[kind];
  const shares: Part[] = [
    { source: 'hardship:lean-purses', amount: -hardshipOf(state, 'lean-purses') },
    ...perkParts(state, 'plunder'),
  ];
  return nonZero([
    { source: 'rule:victory', amount: base },
    ...shares.map(({ source, amount }) => ({ source, amount: Math.trunc((base * amount) / 100) })),
  ]);
}

export function felledBoss({ encounter, enemies, match }: Battle): boolean {
  return SLOTS.some(
    (slot) => enemies[slot] === encounter.boss && match.fighters.b[slot].healthLeft === 0,
  );
}

export function costsLife({ encounter, result }: Battle): boolean {
  return result === 'loss' || (result === 'draw' && encounter.kind === 'boss');
}

/** Wounds, recovery, coins and lives: all that follows from a battle with nothing drawn. */
export function settle(turn: Turn, battle: Battle): void {
  const { state } = turn;
  const { encounter, lineup, match, result } = battle;
  for (const slot of SLOTS) {
    const { healthLeft, healthAtStart, stats } = match.fighters.a[slot];
    if (healthLeft === healthAtStart) continue;
    const amount = percentLeft(healthLeft, stats.health) - memberOf(state, lineup[slot]).health;
    turn.mend(lineup[slot], { source: 'rule:battle', amount }, 0);
  }
  const regroups = encounter.kind === 'boss' && result !== 'win';
  for (const { id } of state.warband) {
    const fought = lineup.includes(id);
    const amount = totalOf(recoveryParts(state, fought));
    turn.mend(id, { source: fought ? 'rule:recovery' : 'rule:rest', amount });
  }
  for (const part of mendingParts(state, lineup)) turn.mend(undefined, part);
  if (regroups) turn.mend(undefined, { source: 'rule:regroup', amount: state.tables.regroup });
  if (costsLife(battle)) turn.shift('lives', { source: 'rule:defeat', amount: -1 });
  if (result !== 'win') return;
  for (const part of winningsParts(state, encounter.kind)) turn.shift('coins', part);
  if (felledBoss(battle))
    turn.shift('coins', { source: 'rule:bounty', amount: state.tables.winnings.bounty });
  if (encounter.prize) turn.apply({ kind: 'relic', relic: encounter.prize });
}

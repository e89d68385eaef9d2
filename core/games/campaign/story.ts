import type { Element } from '../../battle/elements.ts';
import { SLOTS } from '../../battle/hero.ts';
import { pairEnd } from '../../battle/race.ts';
import { teamsOf } from '../../battle/team.ts';
import { itemAt, range } from '../../shared/lists.ts';
import { BOSS_OF, type BossId, type HeroId } from './content/heroes.ts';
import type { RelicId } from './content/relics.ts';
import type { ShrineId } from './content/shrines.ts';
import { drawScenario, percentLeft, playBattle } from './fight.ts';
import { fieldOf, forecast } from './forecast.ts';
import { reasonOf } from './sources.ts';
import type { Battle, BattleResult, CampaignState } from './state.ts';
import { bargainsIn, battlesOf, eventsOf, type Journey } from './summary.ts';
import type { StopKind } from './tables.ts';

/** A battle, and where in the run it was fought. */
export interface Fought {
  /** Its place among the run's steps. */
  readonly step: number;
  readonly act: number;
  readonly row: number;
  readonly battle: Battle;
  /** The state in which the line-up was chosen: `applyAction` plays any other from it. */
  readonly before: CampaignState;
}

export function foughtIn({ steps }: Journey): Fought[] {
  return steps.flatMap((one, step) =>
    battlesOf([one]).map((battle) => {
      const before = itemAt(steps, step - 1).state;
      return { step, act: before.act, row: before.path.length - 1, battle, before };
    }),
  );
}

/** One act of the story. */
export interface Chapter {
  readonly act: number;
  readonly house: Element;
  readonly stops: readonly StopKind[];
  readonly battles: readonly Fought[];
  /** Without the three of the muster. */
  readonly recruits: readonly HeroId[];
  readonly relics: readonly RelicId[];
  readonly bargains: readonly ShrineId[];
  readonly boss: BossId;
  /** 0 if the warband never fought it. */
  readonly tries: number;
  readonly beaten: boolean;
}

export interface Story {
  readonly founders: readonly HeroId[];
  readonly chapters: readonly Chapter[];
  /** The hero that won the most pairs. */
  readonly champion: { readonly hero: HeroId; readonly pairs: number } | null;
  /** The relic that acted most often in battle. */
  readonly keepsake: { readonly relic: RelicId; readonly times: number } | null;
  /** In a victory, the pair won with the least health left, as a percentage. */
  readonly closestCall: {
    readonly fought: Fought;
    readonly hero: HeroId;
    readonly health: number;
  } | null;
}

function chapterOf({ state, steps }: Journey, fought: readonly Fought[], act: number): Chapter {
  // A step belongs to the act in which it began, so that a boss's spoils stay with that boss.
  const events = eventsOf(steps.filter((_step, place) => steps[place - 1]?.state.act === act));
  const house = itemAt(state.houses, act);
  const battles = fought.filter((one) => one.act === act);
  const tries = battles.filter(({ battle }) => battle.encounter.boss);
  return {
    act,
    house,
    stops: events.flatMap((event) => (event.kind === 'arrive' ? [event.stop] : [])),
    battles,
    recruits: events.flatMap((event) => (event.kind === 'recruit' ? [event.hero] : [])),
    relics: events.flatMap((event) => (event.kind === 'relic' ? [event.relic] : [])),
    bargains: bargainsIn(events),
    boss: BOSS_OF[house],
    tries: tries.length,
    beaten: tries.some(({ battle }) => battle.result === 'win'),
  };
}

/** The first of the commonest items, and its count. */
function commonest<Item>(items: readonly Item[]): [Item, number] | undefined {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one)[0];
}

function relicsActingIn({ match }: Battle): RelicId[] {
  const boosts = [...match.fighters.a, ...match.fighters.b].flatMap((fighter) => fighter.boosts);
  return [...boosts, ...match.events].flatMap(({ source }) => {
    const reason = reasonOf(source);
    return reason.kind === 'relic' ? [reason.id] : [];
  });
}

export function storyOf(journey: Journey): Story {
  const all = foughtIn(journey);
  const wonPairs = all.flatMap((fought) => {
    const { match, lineup } = fought.battle;
    return SLOTS.filter((slot) => pairEnd(match, slot) === 'won').map((slot) => {
      const { healthLeft, stats } = match.fighters.a[slot];
      return { fought, hero: lineup[slot], health: percentLeft(healthLeft, stats.health) };
    });
  });
  const champion = commonest(wonPairs.map(({ hero }) => hero));
  const keepsake = commonest(all.flatMap(({ battle }) => relicsActingIn(battle)));
  const [closestCall = null] = wonPairs
    .filter(({ fought }) => fought.battle.result === 'win')
    .sort((one, other) => one.health - other.health);
  return {
    founders: journey.steps[0]?.state.warband.map(({ id }) => id) ?? [],
    chapters: range(journey.state.act + 1).map((act) => chapterOf(journey, all, act)),
    champion: champion ? { hero: champion[0], pairs: champion[1] } : null,
    keepsake: keepsake ? { relic: keepsake[0], times: keepsake[1] } : null,
    closestCall,
  };
}

/** A battle in which another line-up would have done better. */
export interface Regret extends Fought {
  /** What the other would have changed: the result, or only how many heroes stood in the end. */
  readonly gain: 'result' | 'survivors';
  /** The best other line-up, played out against what really waited. */
  readonly better: Battle;
  /** The chances to win that the two had, as far as the player could know. */
  readonly chance: number;
  readonly betterChance: number;
}

const WORTH: Readonly<Record<BattleResult, number>> = { loss: 0, draw: 1, win: 2 };

function healthKept({ match }: Battle): number {
  return match.fighters.a.reduce(
    (kept, { healthLeft, stats }) => kept + healthLeft / stats.health,
    0,
  );
}

function regretOf(fought: Fought): Regret[] {
  const { before, battle } = fought;
  const { phase } = before;
  if (phase.kind !== 'battle') return [];
  const field = fieldOf(before, phase);
  const scenario = drawScenario(before, field, phase.tries);
  const ranked = teamsOf(before.warband.map(({ id }) => id))
    .map((lineup) => playBattle(field, phase.encounter, lineup, scenario))
    .sort(
      (one, other) =>
        WORTH[other.result] - WORTH[one.result] ||
        other.match.survivors.a - one.match.survivors.a ||
        healthKept(other) - healthKept(one),
    );
  const better = itemAt(ranked, 0);
  const gain = WORTH[better.result] > WORTH[battle.result] ? 'result' : 'survivors';
  const savesAHero = battle.result === 'win' && better.match.survivors.a > battle.match.survivors.a;
  if (gain === 'survivors' && !savesAHero) return [];
  const chanceOf = ({ lineup }: Battle): number =>
    forecast(before, { type: 'fight', lineup })?.win ?? 0;
  return [{ ...fought, gain, better, chance: chanceOf(battle), betterChance: chanceOf(better) }];
}

/** In the order fought. */
export function regretsOf(journey: Journey): Regret[] {
  return foughtIn(journey).flatMap(regretOf);
}

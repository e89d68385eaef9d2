import { ELEMENTS, feeds, type Element } from '../../battle/elements.ts';
import { trioOf } from '../../battle/hero.ts';
import { itemAt, range } from '../../shared/lists.ts';
import { createRandom, type Random } from '../../shared/random.ts';
import { BOSS_OF, HERO_IDS, HEROES } from './content/heroes.ts';
import { hasPrice, perkOf, type RelicId } from './content/relics.ts';
import { suffers, type CampaignState, type Encounter, type EnemyId, type Stop } from './state.ts';
import { isFight, type FightKind, type StopKind } from './tables.ts';
import { openRelics } from './unlocks.ts';

const LANES = 3;

type Traveler = Pick<
  CampaignState,
  'tables' | 'seed' | 'level' | 'opened' | 'houses' | 'act' | 'relics'
>;

/** A battle has one hero of the land's House, and an elite two. A boss has one of them, and one that feeds it. */
function drawEnemies(house: Element, kind: FightKind, random: Random): EnemyId[] {
  const locals = random.sample(
    HERO_IDS.filter((id) => HEROES[id].element === house),
    kind === 'elite' ? 2 : 1,
  );
  if (kind === 'boss') {
    const feeder = random.pick(HERO_IDS.filter((id) => feeds(HEROES[id].element, house)));
    return [...random.sample([...locals, feeder], 2), BOSS_OF[house]];
  }
  const strangers = random.sample(
    HERO_IDS.filter((id) => !locals.includes(id)),
    3 - locals.length,
  );
  return random.sample([...locals, ...strangers], 3);
}

function drawEncounter(
  state: Traveler,
  kind: FightKind,
  row: number,
  prize: RelicId | null,
  random: Random,
): Encounter {
  const { tables, houses, act } = state;
  const house = itemAt(houses, act);
  const enemies = drawEnemies(house, kind, random);
  // Drawn at every level, so that a seed gives the same lands at each.
  const environment = random.pick(ELEMENTS);
  const secretive = random.chance(tables.eliteSecrecy) && kind === 'elite' && act > 0;
  const secret = random.pick(['environment', 'order']);
  const foggy = suffers(state, 'fog') || (secretive && secret === 'environment');
  const shown = foggy ? null : environment;
  return {
    kind,
    enemies: trioOf(enemies),
    rank: act + 1,
    might: itemAt(tables.might[kind], act) + (kind === 'boss' ? 0 : row * tables.mightByRow),
    environment: kind === 'boss' ? house : shown,
    orderHidden:
      (kind !== 'battle' && suffers(state, 'ambushes')) || (secretive && secret === 'order'),
    prize,
    boss: kind === 'boss' ? BOSS_OF[house] : null,
  };
}

/** Each lane leads straight on, and one path joins each two neighbors, so that no paths cross. */
function drawPaths(random: Random): number[][] {
  const rightward = range(LANES - 1).map(() => random.chance(50));
  return range(LANES).map((lane) => [
    ...(rightward[lane - 1] === false ? [lane - 1] : []),
    lane,
    ...(rightward[lane] === true ? [lane + 1] : []),
  ]);
}

export function drawMap(state: Traveler): Stop[][] {
  const { rows } = state.tables;
  const random = createRandom(state.seed, `map:${state.act}`);
  // Drawn apart, so that the relics held or opened change nothing else on the map.
  const prizes = createRandom(state.seed, `prizes:${state.act}`);
  let unclaimed = openRelics(state.opened).filter(
    (id) => !state.relics.includes(id) && !hasPrice(state, id),
  );
  const stopOf = (kind: StopKind, row: number, next: number[]): Stop => {
    if (!isFight(kind)) return { kind, next, encounter: null };
    const prize = kind === 'elite' ? prizes.pick(unclaimed) : null;
    if (prize) unclaimed = unclaimed.filter((id) => id !== prize);
    return { kind, next, encounter: drawEncounter(state, kind, row, prize, random) };
  };
  const stops = rows.map(({ sure, others }, row) => {
    const kinds = random.sample([...sure, ...random.sample(others, LANES - sure.length)], LANES);
    const paths = drawPaths(random);
    return kinds.map((kind, lane) =>
      stopOf(kind, row, row === rows.length - 1 ? [0] : itemAt(paths, lane)),
    );
  });
  return [...stops, [stopOf('boss', rows.length, [])]];
}

/** Undefined before the first stop of an act. */
function currentStop({ map, path }: CampaignState): Stop | undefined {
  return map[path.length - 1]?.[path.at(-1) ?? 0];
}

/** The lanes of the next row that the warband can reach. */
export function lanesAhead(state: CampaignState): readonly number[] {
  const stop = currentStop(state);
  if (stop && perkOf(state, 'roams') === 0) return stop.next;
  return range(state.map[state.path.length]?.length ?? 0);
}

/** For each row, the lanes that the warband can still come to: none in the rows behind it. */
export function reachableLanes(state: CampaignState): number[][] {
  const roams = perkOf(state, 'roams') > 0;
  let ahead = lanesAhead(state);
  return state.map.map((stops, row) => {
    if (row < state.path.length) return [];
    const lanes = range(stops.length).filter((lane) => roams || ahead.includes(lane));
    ahead = lanes.flatMap((lane) => itemAt(stops, lane).next);
    return lanes;
  });
}

// A script written against the release. It is recorded as it stands, so it must not change.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as Package from '../../core/index.ts';
import type { Action, Draft, Hero, Kind, Result, RunState } from '../../core/index.ts';

type Calls = Record<string, () => unknown>;

const SAMPLES = ['1', '1-rich'];
const SIDES = ['a', 'b'] as const;
const LAIRS = ['cave', 'forest', 'river', 'mine'] as const;
const ACTIONS: Action[] = [
  ...LAIRS,
  ...(['safe-house', 'tool-store', 'gun', 'sword', 'rifle', 'light', 'medium', 'heavy'] as const),
  ...(['fight', 'leave', 'strike', 'flee', 'run-on', 'abandon'] as const),
];
const DUEL_SETTINGS = [
  { strength: 20, hitPoints: 100, rolled: false },
  { strength: 13, hitPoints: 45, rolled: true },
  { strength: 100, hitPoints: 1, rolled: false },
];
const ODD_HEROES = [
  'Rồng Lửa;Fire;0.01;0;0;1',
  'a<b>|c\\;Water;1000000;999999.99;987654.32;999999.99',
  'Wall;Earth;500;1;900;30',
  'Twin;Metal;100;50;0;10',
  'Other Twin;Metal;100;50;0;10',
  'Sprout;Wood;333.33;47.5;2.25;17.77',
].join('\n');
const HERO_FILES = [
  ODD_HEROES,
  '',
  '\uFEFFMy heroes\r\nname;element;health;attack;defense;speed\r\n A ;fire;9,5;5;0;9\r\n\r\n',
  'speed,name,element,health,attack,defense\n9,"B, the bold",Wood,9.5,5,0\n9,C,Wood,"9,5",5,0',
  'A\tFire\t1.005\t5\t0\t9\n# note\nB\tHỏa\t9\t5\t0\t9',
  'A;Fire;9;5;0;9\na;Fire;9;5;0;9\nB;Ice;9;5;0;9\nC;Fire;0;-1;x;0\nD;Fire;9\nE;Fire;9;5;0;9;1;2',
  `A;Fire;9;5;0;9\n;Fire;9;5;0;9\n${'W'.repeat(41)};Fire;9;5;0;9\nB\0;Fire;9;5;0;9`,
  'IRIS;Fire;9;5;0;9\nIris;Fire;9;5;0;9\nİpek;Fire;9;5;0;9\nipek;Fire;9;5;0;9',
  Buffer.from('Zoë;Fire;9;5;0;9', 'latin1'),
  Buffer.from('\uFEFFHỏa;Fire;9;5;0;9\r\n', 'utf16le'),
];

const read = (...path: string[]): string =>
  readFileSync(join(import.meta.dirname, '..', '..', ...path), 'utf8');
const storedLines = (file: string): string[] =>
  SAMPLES.flatMap((sample) => read('e2e', 'released-data', sample, file).trim().split('\n'));
const times = <Value>(count: number, make: (index: number) => Value): Value[] =>
  Array.from({ length: count }, (_, index) => make(index));

function valueOf<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

function thrownBy(call: () => unknown): unknown {
  try {
    return call();
  } catch (error) {
    return { threw: String(error) };
  }
}

function arenaCalls(core: typeof Package): Calls {
  const { arena, solver, review, puzzles, roster, history, createRandom } = core;
  const heroesOf = (text: string) => valueOf(roster.parseRoster(text)).heroes;
  const files = ['ListHero.txt', 'FiveHouses.txt'].map((name) => read('resources', name));
  const [stock, houses, odd] = [...files, ODD_HEROES].map(heroesOf);
  const watch = { now: () => 0 };
  const setups = (count: number, lists = [stock, houses, odd]) =>
    times(count, (index) => {
      const random = createRandom(`${index}`, 'setup');
      const team = () => arena.randomTeam(lists[index % lists.length], random);
      const teams = { a: team(), b: team() };
      const limit = random.pick([200, 1000, 1000, 2000, 5000]);
      return { teams, environment: random.pick(arena.ELEMENTS), limit };
    });
  const steps = [1, 8, 6, 3, 9, 5, 0, 2].map((place) => stock[place].name);
  const drafts = SIDES.flatMap((first) =>
    times(9, (taken): Draft => ({ first, steps: steps.slice(0, taken) })),
  );
  const solved = (heroes: readonly Hero[]) => valueOf(solver.solveRoster(heroes, 1000, watch));
  const puzzleOn = (day: number) =>
    puzzles.generatePuzzle(houses, puzzles.dailyRecipe(`2024-02-${23 + day}`));
  const line = (index: number) =>
    history.formatLogLine({
      time: { epochMs: 1_623_650_709_500 + index * 4e9, offset: [420, 0, -210][index % 3] },
      players: { a: ['Ti', '<a|b;c>\\'][index % 2], b: 'Hỏa' },
      setup: setups(index + 1)[index],
      ...(index % 2 === 0 && { npc: { side: 'b', level: 'master' }, rosterHash: 'ab'.repeat(8) }),
    });
  return {
    'arena.ELEMENTS': () => arena.ELEMENTS,
    'arena.TICKS_PER_MINUTE': () => arena.TICKS_PER_MINUTE,
    'arena.parseTeam': () =>
      ['Troll;Ursa;Luna', ' luna ;;TROLL;ursa;', '', 'Troll', 'Troll;troll;Luna', 'A;B;C'].map(
        (text) => arena.parseTeam(text, stock),
      ),
    'arena.randomTeam': () => setups(12),
    'arena.playMatch': () => setups(30).map((setup) => arena.playMatch(setup)),
    'arena.formatResult': () =>
      setups(300).map((setup) => arena.formatResult({ a: 'Ti', b: 'Hỏa' }, arena.playMatch(setup))),
    'arena.startDraft': () => [arena.startDraft(stock, 'b'), arena.startDraft(odd, 'a')],
    'arena.nextTurn': () => drafts.map((draft) => arena.nextTurn(draft)),
    'arena.takeStep': () =>
      drafts.map((draft) =>
        [stock[4].name, steps[0], 'Nobody'].map((name) => arena.takeStep(draft, stock, name)),
      ),
    'arena.draftPicks': () => drafts.map((draft) => arena.draftPicks(draft, stock)),
    'solver.winnerOf': () => setups(600).map((setup) => solver.winnerOf(setup)),
    'solver.teamOdds': () =>
      setups(60).map(({ teams, limit }) => solver.teamOdds(teams.a, teams.b, limit)),
    'solver.solveRoster': () =>
      [stock, houses.slice(0, 9), odd, stock.slice(0, 2)].map((heroes, index) =>
        solver.solveRoster(heroes, 1000 * (1 + (index % 2)), watch),
      ),
    'solver.scoreAgainstMix': () => {
      const { mix } = solved(stock);
      return setups(20).map(({ teams }) => solver.scoreAgainstMix(teams.a, mix, 1000));
    },
    'solver.bestAnswers': () =>
      [stock, houses, odd.slice(0, 2)].map((heroes) =>
        solver.bestAnswers(heroes, 1000, [{ team: setups(1)[0].teams.a, weight: 1 }], 5),
      ),
    'solver.searchDraft': () => [
      ...drafts.slice(2, 9).map((draft) => solver.searchDraft(stock, 1000, draft, watch, 'Luna')),
      solver.searchDraft(odd, 1000, drafts[0], watch),
    ],
    'solver.balanceRoster': () =>
      [stock.slice(0, 6), stock.slice(0, 2)].map((heroes) => solver.balanceRoster(heroes, 1000)),
    'review.GRADES': () => review.GRADES,
    'review.gradePick': () => {
      const solution = solved(stock);
      return setups(20, [stock]).map(({ teams }) => review.gradePick(teams.a, 1000, solution));
    },
    'review.gradeDraft': () => [
      review.gradeDraft(stock, 1000, drafts[17], watch),
      thrownBy(() => review.gradeDraft(odd, 1000, drafts[1], watch)),
    ],
    'review.gradeOrder': () =>
      setups(12).map((setup) => SIDES.map((side) => review.gradeOrder(setup, side))),
    'review.weighLuck': () =>
      setups(30).map((setup) => SIDES.map((side) => review.weighLuck(setup, side))),
    'review.decidingPair': () =>
      setups(120).map((setup) => review.decidingPair(arena.playMatch(setup))),
    'review.reviewHindsight': () =>
      setups(6, [stock]).map((setup) =>
        SIDES.map((side) => review.reviewHindsight({ setup, heroes: stock }, side)),
      ),
    'puzzles.dailyRecipe': () => times(7, (day) => puzzles.dailyRecipe(`2024-02-${23 + day}`)),
    'puzzles.generatePuzzle': () => [
      ...times(7, puzzleOn),
      thrownBy(() => puzzles.generatePuzzle(odd, { seed: 'x', poolSize: 4, mostSolutions: 1 })),
    ],
    'puzzles.solves': () =>
      times(7, puzzleOn).map((puzzle) => [
        puzzles.solves(puzzle, puzzle.solutions[0]),
        puzzles.solves(puzzle, puzzle.enemy),
        ...(
          ['speed', 'defense', 'counter', 'feeding', 'quarrel', 'environment', 'clock'] as const
        ).map((rule) => puzzles.solves(puzzle, puzzle.solutions[0], [rule])),
      ]),
    'roster.parseRoster': () =>
      [
        ...files,
        ...HERO_FILES,
        new Uint8Array(50_000_000),
        times(20_001, (index) => `H${index};Fire;9;5;0;9`).join('\n'),
      ].map((content) => roster.parseRoster(content)),
    'history.formatLogLine': () => [
      ...times(12, line),
      ...storedLines('Log.txt').map((stored) =>
        history.formatLogLine(valueOf(valueOf(history.parseLogLine(stored)).replay)),
      ),
    ],
    'history.parseLogLine': () => {
      const [stored] = storedLines('Log.txt');
      return [
        ...times(6, line),
        ...storedLines('Log.txt'),
        '',
        'June',
        '<9/5/0/14/6/2021><Ti><Troll|Ursa|Luna><Teo><Sniper|Lanaya|Gondar><Teo win>',
        stored.slice(0, -40),
        stored.replace('/25/12/', '/32/12/'),
        stored.replace('rules=1', 'rules=99'),
        stored.replace('rules=1', 'rules=1;later=key'),
        stored.replace('left=452.5', 'left=1'),
        stored.replace('environment=Metal', 'environment=Ice'),
      ].map((text) => history.parseLogLine(text));
    },
    'stored matches': () =>
      storedLines('Log.txt').map((stored) =>
        arena.playMatch(valueOf(valueOf(history.parseLogLine(stored)).replay).setup),
      ),
  };
}

interface StoredGame {
  mode: string;
  data: {
    seed: string;
    settings: (typeof DUEL_SETTINGS)[number];
    first: { name: string; kind: Kind };
    opponent: { name: string; kind: Kind };
    character: 'samurai' | 'archer' | 'paladin';
    actions: Action[];
  };
}

const storedGames = (wanted: string): StoredGame['data'][] =>
  storedLines('games.jsonl')
    .map((line) => JSON.parse(line) as StoredGame)
    .flatMap(({ mode, data }) => (mode === wanted ? [data] : []));

function duelCalls({ duel }: typeof Package): Calls {
  return {
    'duel.KINDS': () => duel.KINDS,
    'duel.DEFAULT_DUEL_SETTINGS': () => duel.DEFAULT_DUEL_SETTINGS,
    'duel.DuelGame': () =>
      DUEL_SETTINGS.flatMap((settings) =>
        duel.KINDS.map((first) => {
          const game = new duel.DuelGame(first, settings, { name: 'First', kind: first });
          const fights = duel.KINDS.map((kind) => game.challenge({ name: 'Hỏa', kind }));
          const left = game.creatures.map((one) => [String(one), one.species, one.hitPoints, +one]);
          return { fights, left };
        }),
      ),
    'duel.duelOdds': () =>
      DUEL_SETTINGS.flatMap((settings) =>
        duel.KINDS.map((kind) => [
          duel.duelOdds(kind, 'elf', settings),
          duel.duelOdds('dwarf', kind, settings, 1),
        ]),
      ),
    'duel.matchupTable': () => DUEL_SETTINGS.map((settings) => duel.matchupTable(settings)),
    'stored duels': () => {
      const games = new Map<string, InstanceType<typeof duel.DuelGame>>();
      return storedGames('duel').map(({ seed, settings, first, opponent }) => {
        const game = games.get(seed) ?? new duel.DuelGame(seed, settings, first);
        games.set(seed, game);
        return game.challenge(opponent);
      });
    },
  };
}

function survivalCalls({ survival, createRandom }: typeof Package): Calls {
  const characters = (['samurai', 'archer', 'paladin'] as const).map(
    (id) => survival.CHARACTERS[id],
  );
  const ownCharacter = { damage: 9, health: 12, money: 40 };
  /** Legal actions and others, in any order, until one after the run's end. */
  const wander = (index: number) => {
    const random = createRandom(`${index}`, 'wander');
    let state = survival.startingState([...characters, ownCharacter][index % 4], `S${index}`);
    return times(90, (turn) => {
      const action = turn === 88 ? 'abandon' : random.pick(ACTIONS.slice(0, -1));
      const step = survival.applyAction(state, action);
      if (step.ok) state = step.value.state;
      return step;
    });
  };
  return {
    'survival.CHARACTERS': () => survival.CHARACTERS,
    'survival.startingState': () =>
      [...characters, ownCharacter].map((character) => survival.startingState(character, 'OAK')),
    'survival.applyAction': () => times(12, wander),
    'survival.choicesIn': () =>
      wander(0)
        .flatMap((step) => (step.ok ? (step.value.state.visit ?? []) : []))
        .map((visit) => survival.choicesIn(visit)),
    'survival.chanceToClear': () =>
      [...characters, ownCharacter].flatMap((character) =>
        LAIRS.map((lair) => [
          survival.chanceToClear(survival.startingState(character, 'OAK'), lair),
          survival.chanceToClear({ character, health: 5, weapon: 'sword', armor: 'light' }, lair),
        ]),
      ),
    'survival.solvePar': () =>
      [...characters, { damage: 1, health: 1, money: 0 }].map((character) => {
        const play = survival.solvePar(character);
        const hints = [];
        let state: RunState = survival.startingState(character, 'LANTERN');
        while (play.par < Infinity && state.outcome === null && hints.length < 300) {
          const hint = play.hint(state);
          hints.push(hint);
          const inStore = () => valueOf(survival.applyAction(state, 'tool-store')).state;
          const step = survival.applyAction(state, hint.action);
          state = valueOf(step.ok ? step : survival.applyAction(inStore(), hint.action)).state;
        }
        return { par: play.par, hints, state };
      }),
    'stored runs': () =>
      storedGames('survival').map(({ character, seed, actions }) =>
        actions.reduce(
          (state, action) => valueOf(survival.applyAction(state, action)).state,
          survival.startingState(survival.CHARACTERS[character], seed),
        ),
      ),
  };
}

/** What to call for each export, and for each kind of stored game. */
export function packageCalls(core: typeof Package): Calls {
  return {
    ...arenaCalls(core),
    ...duelCalls(core),
    ...survivalCalls(core),
    createRandom: () =>
      ['', 'seed', 'Hỏa'].map((seed) => {
        const random = core.createRandom(seed, `stream ${seed}`);
        return times(5, () => [
          random.int(-5, 1e9),
          random.fraction(),
          random.chance(50),
          random.pick(LAIRS),
          random.sample(ACTIONS, 3),
        ]);
      }),
  };
}

import {
  ELEMENTS,
  formatResult,
  playMatch,
  randomTeam,
  type Element,
  type MatchRecord,
} from '../../../core/games/arena/public.ts';
import {
  NPC_NAMES,
  parseOpponentName,
  parsePlayerName,
} from '../../../core/games/arena/players.ts';
import { explainResult } from '../../../core/battle/result-text.ts';
import { activePlayers, idForName } from '../../../core/players/identity.ts';
import { elementNamed } from '../../../core/roster/fields.ts';
import { sameName } from '../../../core/shared/names.ts';
import { createRandom } from '../../../core/shared/random.ts';
import { bySide } from '../../../core/shared/sides.ts';
import { newSeed, now } from '../../chance-and-clock.ts';
import { MatchLog } from '../../storage/match-log.ts';
import { peekAtProfiles } from '../../storage/player-files.ts';
import { keepRoster } from '../../storage/roster-copies.ts';
import {
  HEROES_OPTION,
  MINUTES_OPTION,
  readHeroes,
  readLimit,
  readTeam,
} from '../arena-options.ts';
import { askTeam } from '../ask-team.ts';
import { BadInput, required, type Call, type Command } from '../command.ts';

function readSeats({ options, folder }: Call): Pick<MatchRecord, 'players' | 'playerIds' | 'npc'> {
  const profiles = peekAtProfiles(folder);
  const known = activePlayers(profiles).map(({ name }) => name);
  const a = required(parsePlayerName(options.get('name-a') ?? 'Player 1'), '--name-a');
  const npc = options.has('b') ? undefined : ({ side: 'b', level: 'random' } as const);
  const typed = options.get('name-b') ?? (npc ? NPC_NAMES.random : 'Player 2');
  const isNpcName = npc && sameName(typed, NPC_NAMES.random);
  const b = isNpcName ? NPC_NAMES.random : required(parseOpponentName(typed, a, known), '--name-b');
  const players = { a, b };
  return { players, playerIds: bySide((side) => idForName(profiles, players[side])), npc };
}

function readEnvironment({ options }: Call): Element | undefined {
  const typed = options.get('environment');
  if (typed === undefined) return undefined;
  const element = elementNamed(typed);
  if (!element)
    throw new BadInput(`--environment is one of ${ELEMENTS.join(', ')}, not “${typed}”.`);
  return element;
}

async function arrange(call: Call): Promise<MatchRecord> {
  // All that was typed is checked before the player is asked for anything.
  const seats = readSeats(call);
  const limit = readLimit(call);
  const environment = readEnvironment(call);
  const heroes = readHeroes(call);
  const given = bySide((side) => readTeam(call, side, heroes));

  const { ask } = call.terminal;
  const chosen = {
    ...given,
    a: given.a ?? (ask && (await askTeam(heroes, { ...call.terminal, ask }))),
  };
  const seed = call.options.get('seed') ?? newSeed();
  const setup = {
    teams: bySide((side) => chosen[side] ?? randomTeam(heroes, createRandom(seed, `team-${side}`))),
    environment: environment ?? createRandom(seed, 'environment').pick(ELEMENTS),
    limit,
  };
  return { ...seats, setup, time: now(), rosterHash: keepRoster(call.folder, heroes) };
}

export const matchCommand: Command = {
  name: 'match',
  summary: 'Play an Arena match, and log it.',
  operands: [],
  options: {
    a: { value: 'TEAM', help: 'Three names joined by “;”. Asked for, or random with no terminal.' },
    b: { value: 'TEAM', help: 'The other team. Without it, the NPC picks at random.' },
    environment: { value: 'ELEMENT', help: 'Drawn by default.' },
    ...MINUTES_OPTION,
    'name-a': { value: 'NAME', help: 'Player 1 by default.' },
    'name-b': { value: 'NAME', help: 'Player 2, or NPC, by default.' },
    seed: { value: 'TEXT', help: 'The same seed gives the same draws.' },
    ...HEROES_OPTION,
  },
  async run(call) {
    const record = await arrange(call);
    new MatchLog(call.folder).append(record);
    const match = playMatch(record.setup);
    const { environment } = record.setup;
    const teams = bySide((side) =>
      match.fighters[side].map(({ hero, healthLeft }) => ({ name: hero.name, health: healthLeft })),
    );
    return {
      json: { winner: match.winner, environment, ticks: match.ticks, ...teams },
      lines: [
        ...formatResult(record.players, match).split('\n'),
        '',
        `${environment} environment. ${explainResult(match)}`,
      ],
    };
  },
};

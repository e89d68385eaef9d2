import { outcomeOf, start } from '../../core/games/campaign/actions.ts';
import { playRun, randomBot, tactician, type Bot } from '../../core/games/campaign/bots/bot.ts';
import { strategist } from '../../core/games/campaign/bots/strategist.ts';
import { Turn } from '../../core/games/campaign/changes.ts';
import { HERO_IDS, type HeroId } from '../../core/games/campaign/content/heroes.ts';
import { hasPrice, RELIC_IDS, type RelicId } from '../../core/games/campaign/content/relics.ts';
import { drawMap } from '../../core/games/campaign/map.ts';
import type { CampaignState, Lineup } from '../../core/games/campaign/state.ts';
import { battlesOf } from '../../core/games/campaign/summary.ts';
import { MAX_LEVEL, TABLES } from '../../core/games/campaign/tables.ts';
import { itemAt, range, sum } from '../../core/shared/lists.ts';
import { formatWhole } from '../../core/shared/numbers.ts';
import { formatTable } from '../../electron/console/table.ts';
import { BUILDS } from './campaign-builds.ts';
import type { Report } from './report.ts';

/** The tables are never tuned on these. */
const SEEDS = range(Number(process.env['DEPTH_SEEDS'] ?? 2000)).map((number) => `DEPTH-${number}`);
const RELIC_LEVEL = 5;

interface Ending {
  readonly seed: string;
  readonly won: boolean;
  readonly warband: readonly HeroId[];
  readonly lineup: Lineup;
  /** Whether its last battle shows the build of the relic that it was given. */
  readonly built: boolean;
}

function withRelic(state: CampaignState, relic: RelicId): CampaignState {
  const turn = new Turn(state);
  turn.apply({ kind: 'relic', relic });
  const isPrize = state.map.flat().some(({ encounter }) => encounter?.prize === relic);
  return isPrize ? { ...turn.state, map: drawMap(turn.state) } : turn.state;
}

function playAll(bot: Bot, level: number, relic?: RelicId): Ending[] {
  const build = BUILDS.find((one) => one.relic === relic);
  return SEEDS.map((seed) => {
    const first = start({ seed, level });
    const { state, steps } = playRun(relic ? withRelic(first, relic) : first, bot);
    const last = itemAt(battlesOf(steps.slice(-1)), 0);
    const warband = state.warband.map(({ id }) => id);
    const built = build?.shows(last) ?? false;
    return { seed, won: outcomeOf(state) === 'won', warband, lineup: last.lineup, built };
  });
}

function winRate(endings: readonly Ending[]): number {
  return (100 * endings.filter(({ won }) => won).length) / endings.length;
}

/** In points, with the noise: two standard errors of the difference, seed by seed. */
function gainOver(
  endings: readonly Ending[],
  base: readonly Ending[],
): { gain: number; noise: number } {
  const steps = endings.map(
    ({ won }, place) => 100 * (Number(won) - Number(itemAt(base, place).won)),
  );
  const gain = sum(steps) / steps.length;
  return {
    gain,
    noise: (2 * Math.sqrt(sum(steps.map((step) => (step - gain) ** 2)))) / steps.length,
  };
}

interface Line {
  readonly cells: string[];
  readonly holds: boolean;
}

function section(title: string, headings: string[], lines: readonly Line[]): Report {
  const rows = lines.map(({ cells, holds }) => [...cells, holds ? '' : 'MISSED']);
  return {
    lines: [title, ...formatTable([[...headings, ''], ...rows]), ''],
    holds: lines.every(({ holds }) => holds),
  };
}

const percent = (value: number): string => `${value.toFixed(1)}%`;
const signed = (value: number): string => `${value < 0 ? '' : '+'}${value.toFixed(1)}`;

function botsSection(levels: readonly Ending[][]): Report {
  const line = (
    name: string,
    level: number,
    endings: Ending[],
    least: number,
    most: number,
  ): Line => {
    const rate = winRate(endings);
    return {
      cells: [name, String(level), percent(rate), `${least} to ${most}%`],
      holds: rate >= least && rate <= most,
    };
  };
  return section(
    `The Campaign: wins on ${formatWhole(SEEDS.length)} seeds, with everything opened.`,
    ['Bot', 'Level', 'Wins', 'Band'],
    [
      line('Random', 1, playAll(randomBot, 1), 0, 2),
      line('Tactician', 1, playAll(tactician, 1), 20, 50),
      line('Tactician', MAX_LEVEL, playAll(tactician, MAX_LEVEL), 0, 3),
      line('Strategist', 1, itemAt(levels, 0), 85, 100),
      line('Strategist', MAX_LEVEL, itemAt(levels, MAX_LEVEL - 1), 15, 40),
    ],
  );
}

function levelsSection(levels: readonly Ending[][]): Report {
  return section(
    'The Strategist, level by level. Band: no gain beyond the noise.',
    ['Level', 'Wins', 'Points', 'Noise'],
    levels.map((endings, place) => {
      const { gain, noise } = gainOver(endings, levels[place - 1] ?? endings);
      const change = place === 0 ? ['', ''] : [signed(gain), `±${noise.toFixed(1)}`];
      return {
        cells: [String(place + 1), percent(winRate(endings)), ...change],
        holds: gain <= noise,
      };
    }),
  );
}

function heroesSection(levels: readonly Ending[][]): Report {
  const groups = [levels.flat(), itemAt(levels, 0), itemAt(levels, MAX_LEVEL - 1)];
  const winners = groups.map((endings) => endings.filter(({ won }) => won));
  return section(
    'Each hero’s share of the Strategist’s winning warbands. Band: 8 to 45%.',
    ['Hero', 'All levels', 'Level 1', `Level ${MAX_LEVEL}`],
    HERO_IDS.map((hero) => {
      const shares = winners.map(
        (won) => (100 * won.filter(({ warband }) => warband.includes(hero)).length) / won.length,
      );
      return {
        cells: [TABLES.heroes[hero].name, ...shares.map(percent)],
        holds: shares.every((share) => share >= 8 && share <= 45),
      };
    }),
  );
}

function relicsSection(given: ReadonlyMap<RelicId, Ending[]>, base: readonly Ending[]): Report {
  return section(
    `What a relic adds to the Strategist’s wins, given at the start of level ${RELIC_LEVEL}. Band: at most 20 points, and above 0 if it has no price.`,
    ['Relic', 'Price', 'Points', 'Noise'],
    [...given].map(([relic, endings]) => {
      const { gain, noise } = gainOver(endings, base);
      const priced = hasPrice({ tables: TABLES }, relic);
      return {
        cells: [relic, priced ? 'yes' : '', signed(gain), `±${noise.toFixed(1)}`],
        holds: gain <= 20 && (priced || gain > 0),
      };
    }),
  );
}

function buildsSection(given: ReadonlyMap<RelicId, Ending[]>): Report {
  return section(
    'Builds that beat the last boss in those runs, and the first that did. Band: each wins.',
    ['Build', 'Relic', 'Wins', 'Seed', 'Line-up'],
    BUILDS.map(({ name, relic }) => {
      const wins = (given.get(relic) ?? []).filter(({ won, built }) => won && built);
      const lineup = wins[0]?.lineup.map((hero) => TABLES.heroes[hero].name) ?? [];
      return {
        cells: [name, relic, String(wins.length), wins[0]?.seed ?? '', lineup.join(', ')],
        holds: wins.length > 0,
      };
    }),
  );
}

/** It takes a while, so it says how far it is. */
function measure(what: string, level: number, relic?: RelicId): Ending[] {
  const endings = playAll(strategist, level, relic);
  console.error(`Measured ${what}: ${percent(winRate(endings))}.`);
  return endings;
}

export function report(): Report {
  const levels = range(MAX_LEVEL).map((place) => measure(`level ${place + 1}`, place + 1));
  const given = new Map(RELIC_IDS.map((relic) => [relic, measure(relic, RELIC_LEVEL, relic)]));
  const sections = [
    botsSection(levels),
    levelsSection(levels),
    heroesSection(levels),
    relicsSection(given, itemAt(levels, RELIC_LEVEL - 1)),
    buildsSection(given),
  ];
  return {
    lines: sections.flatMap(({ lines }) => lines),
    holds: sections.every(({ holds }) => holds),
  };
}

import { range } from '../../core/shared/lists.ts';
import { inFolder, type Files } from './app.ts';
import { coldCost } from './cold.ts';
import { atMostAsked, type Series } from './rounds.ts';
import { atMost, type Row } from './row.ts';
import { heroListOf, logOf, MANY_HEROES, MANY_MATCHES } from './samples.ts';

const ROUNDS = atMostAsked('ROUNDS', 5);
const KINDS = {
  matches: { many: MANY_MATCHES, files: (count: number): Files => ({ 'Log.txt': logOf(count) }) },
  heroes: {
    many: MANY_HEROES,
    files: (count: number): Files => ({ 'ListHero.txt': heroListOf(count) }),
  },
};
type Kind = keyof typeof KINDS;

function costsOf(kind: Kind, count: number): Promise<{ ms: Series; megabytes: Series }> {
  return inFolder(KINDS[kind].files(count), (folder) => {
    const costs = range(ROUNDS).map(() => coldCost(kind, folder));
    if (costs.some((cost) => cost.count !== count)) throw new Error(`Some ${kind} did not load.`);
    return { ms: costs.map(({ ms }) => ms), megabytes: costs.map(({ bytes }) => bytes / 2 ** 20) };
  });
}

export async function scalingRows(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const kind of ['matches', 'heroes'] as const) {
    const few = await costsOf(kind, KINDS[kind].many / 10);
    const many = await costsOf(kind, KINDS[kind].many);
    rows.push(
      atMost(
        `Ten times the ${kind}: time to load`,
        { values: many.ms, bases: few.ms, unit: 'ms' },
        12,
      ),
      atMost(
        `Ten times the ${kind}: memory`,
        { values: many.megabytes, bases: few.megabytes, unit: 'MB' },
        12,
      ),
    );
  }
  return rows;
}

import { range } from '../../core/shared/lists.ts';
import { inFolder, type Files } from './app.ts';
import type { Cost } from './cold-job.ts';
import { coldCost } from './cold.ts';
import { atMost, median, type Row } from './row.ts';
import { heroListOf, logOf, MANY_HEROES, MANY_MATCHES } from './samples.ts';

const ROUNDS = 5;
const KINDS = {
  matches: { many: MANY_MATCHES, files: (count: number): Files => ({ 'Log.txt': logOf(count) }) },
  heroes: {
    many: MANY_HEROES,
    files: (count: number): Files => ({ 'ListHero.txt': heroListOf(count) }),
  },
};
type Kind = keyof typeof KINDS;

function costOf(kind: Kind, count: number): Promise<Omit<Cost, 'count'>> {
  return inFolder(KINDS[kind].files(count), (folder) => {
    const costs = range(ROUNDS).map(() => coldCost(kind, folder));
    if (costs.some((cost) => cost.count !== count)) throw new Error(`Some ${kind} did not load.`);
    return {
      ms: median(costs.map(({ ms }) => ms)),
      bytes: median(costs.map(({ bytes }) => bytes)),
    };
  });
}

export async function scalingRows(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const kind of ['matches', 'heroes'] as const) {
    const few = await costOf(kind, KINDS[kind].many / 10);
    const many = await costOf(kind, KINDS[kind].many);
    const times = `${many.ms.toFixed(0)} ms, against ${few.ms.toFixed(0)} ms`;
    const sizes = `${(many.bytes / 1e6).toFixed(2)} MB, against ${(few.bytes / 1e6).toFixed(2)} MB`;
    rows.push(
      atMost(`Ten times the ${kind}: time to load`, times, many.ms / few.ms, 12),
      atMost(`Ten times the ${kind}: memory`, sizes, many.bytes / few.bytes, 12),
    );
  }
  return rows;
}

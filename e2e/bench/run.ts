// Prints the benchmark's table, or the parts of it that the arguments name.
import { cpus } from 'node:os';
import { formatTable } from '../../electron/console/table.ts';
import { analysisRows } from './analysis.ts';
import { withEmptyWindow } from './app.ts';
import { campaignRows } from './campaign.ts';
import { diceRows } from './dice.ts';
import { footprintRows, longPlayRows } from './footprint.ts';
import { frameRows } from './frames.ts';
import { longLogRows } from './long-log.ts';
import type { Row } from './row.ts';
import { scalingRows } from './scaling.ts';
import { waitingRows } from './waiting.ts';
import { winterRows } from './winter.ts';

const PARTS = new Map([
  ['waiting', waitingRows],
  ['footprint', footprintRows],
  ['long-play', longPlayRows],
  ['frames', frameRows],
  ['scaling', scalingRows],
  ['analysis', analysisRows],
  ['winter', winterRows],
  ['dice', diceRows],
  ['campaign', campaignRows],
  ['long-log', longLogRows],
]);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !PARTS.has(name));
if (unknown !== undefined) {
  console.error(`There is no part “${unknown}”. The parts are ${[...PARTS.keys()].join(', ')}.`);
  process.exit(2);
}

// This launch also brings Electron's files into the system's cache, for both sides alike.
const electron = await withEmptyWindow((app) => app.ask<string>('version'));
const rows: Row[] = [];
for (const [name, measure] of PARTS) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.error(`Measuring: ${name}.`);
  rows.push(...(await measure()));
}

console.log(
  `\nElectron ${electron}, Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}\n`,
);
const cells = rows.map(({ what, medians, result, target, holds }) => [
  what,
  medians,
  result,
  target,
  holds ? 'holds' : 'MISSED',
]);
console.log(
  formatTable([['What', 'Median : yardstick', 'Result', 'Target', ''], ...cells]).join('\n'),
);

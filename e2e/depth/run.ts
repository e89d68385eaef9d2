// Prints each game's report of its depth, or those that the arguments name.
import type { Report } from './report.ts';

const REPORTS = new Map<string, () => Promise<{ report: () => Report | Promise<Report> }>>([
  ['campaign', () => import('./campaign.ts')],
  ['dice', () => import('./dice.ts')],
  ['winter', () => import('./winter.ts')],
]);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !REPORTS.has(name));
if (unknown !== undefined) {
  console.error(`There is no report “${unknown}”. They are ${[...REPORTS.keys()].join(', ')}.`);
  process.exit(2);
}

for (const [name, load] of REPORTS) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const { lines, holds } = await (await load()).report();
  console.log([...lines, `${name}: ${holds ? 'holds' : 'MISSED'}`, ''].join('\n'));
  if (!holds) process.exitCode = 1;
}

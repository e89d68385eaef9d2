import { main } from './setup/commands.js';
import { runWindowed } from './setup/windowed.js';

await main(() => runWindowed(['tsx'], ['e2e/bench/run.ts', ...process.argv.slice(2)]));

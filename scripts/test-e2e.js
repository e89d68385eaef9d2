import { main } from './setup/commands.js';
import { runEndToEnd } from './setup/windowed.js';

await main(() => runEndToEnd(process.argv.slice(2)));

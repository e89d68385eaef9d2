import { main } from './setup/commands.js';
import { ensurePackages } from './setup/packages.js';

await main(ensurePackages);

import { ensureBuilt, forgetBuild } from './setup/built.js';
import { main } from './setup/commands.js';

forgetBuild();
await main(ensureBuilt);

import { generateMessages } from './messages/generate.js';
import { main } from './setup/commands.js';

await main(async () => generateMessages());

import { main, say } from './setup/commands.js';
import { runEndToEnd } from './setup/windowed.js';

await main(async () => {
  process.env.SWEEP = '1';
  process.env.SCREENSHOTS = 'screenshots';
  const status = await runEndToEnd(process.argv.slice(2));
  if (status === 0) say('The pictures are in screenshots/.');
  return status;
});

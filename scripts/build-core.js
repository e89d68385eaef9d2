import { rmSync } from 'node:fs';
import { main, runStep, say, tool } from './setup/commands.js';
import { ensurePackages } from './setup/packages.js';
import { fromRoot } from './setup/project.js';

await main(async () => {
  await ensurePackages();
  (await import('./messages/generate.js')).generateMessages();
  say('Building core, with its types.');
  rmSync(fromRoot('dist/core'), { recursive: true, force: true });
  await runStep([...tool('typescript', 'tsc'), '--project', 'core/tsconfig.build.json']);
});

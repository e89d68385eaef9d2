import { rmSync } from 'node:fs';
import { main, runStep, say, tool } from './setup/commands.js';
import { ensureImports } from './setup/built.js';
import { fromRoot } from './setup/project.js';

await main(async () => {
  await ensureImports();
  say('Building core, with its types.');
  rmSync(fromRoot('dist/core'), { recursive: true, force: true });
  await runStep([...tool('typescript', 'tsc'), '--project', 'core/tsconfig.build.json']);
});

import { build } from 'vite';
import { nodeTargets, rendererTarget } from './build/targets.js';

for (const target of [...nodeTargets, rendererTarget]) await build(target);

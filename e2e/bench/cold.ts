import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Cost, Job } from './cold-job.ts';

export function coldCost(job: Job, operand: string): Cost {
  const args = ['--expose-gc', join(import.meta.dirname, 'cold-job.js'), job, operand];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as Cost;
}

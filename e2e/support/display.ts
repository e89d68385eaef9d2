import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { hasDisplay, VIRTUAL_SCREEN } from '../../scripts/setup/system.js';

/** Runs `body` on this process's display. Where there is none, it gets an Xvfb of its own. */
export async function onDisplay(body: () => Promise<void>): Promise<void> {
  if (hasDisplay()) return body();
  await onVirtualDisplay((display) => {
    process.env['DISPLAY'] = display;
    return body();
  });
}

export async function onVirtualDisplay(body: (display: string) => Promise<void>): Promise<void> {
  // Xvfb picks a free number, and prints it once it is ready.
  const options = ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', ...VIRTUAL_SCREEN.split(' ')];
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(server, 'exit');
  const [number] = await Promise.race([once(server.stdout, 'data'), exited.then(() => [])]);
  if (number === undefined) throw new Error('Xvfb did not start.');
  try {
    await body(`:${String(number).trim()}`);
  } finally {
    server.kill();
    await exited;
  }
}

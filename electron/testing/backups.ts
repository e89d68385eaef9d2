import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { runCommand } from '../console/run.ts';

/** Every file of a folder, by the name that it would have in an archive. */
export function filesOf(path: string): Record<string, Buffer> {
  const files = readdirSync(path, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    files.map((file) => [relative(path, file).replaceAll('\\', '/'), readFileSync(file)]),
  );
}

/** Runs a console command on a data folder. */
export async function command(
  path: string,
  ...args: string[]
): Promise<{ status: number; out: string; err: string }> {
  const [out, err]: [string[], string[]] = [[], []];
  const status = await runCommand([...args, '--data-dir', path], {
    print: (lines) => Promise.resolve(void out.push(...lines)),
    warn: (lines) => err.push(...lines),
    ask: undefined,
  });
  return { status, out: out.join('\n'), err: err.join('\n') };
}

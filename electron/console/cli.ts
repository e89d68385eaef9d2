import { parseLaunch } from './launch-arguments.ts';

export function isConsoleCall(args: readonly string[]): boolean {
  return parseLaunch(args).isConsole;
}

export function runConsole(_args: readonly string[]): Promise<number> {
  return Promise.resolve(2);
}

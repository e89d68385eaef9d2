import { parseLaunch } from './launch-arguments.ts';
import { runCommand } from './run.ts';
import { withProcessTerminal } from './terminal.ts';

export function isConsoleCall(args: readonly string[]): boolean {
  return parseLaunch(args).isConsole;
}

/** Gives the exit status. */
export function runConsole(args: readonly string[]): Promise<number> {
  return withProcessTerminal((terminal) => runCommand(args, terminal));
}

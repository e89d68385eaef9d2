import { parseArgs } from 'node:util';

/** Switches that launchers and test drivers give to Chromium or Node, not to the game. */
const RUNTIME_SWITCH =
  /^--(no-sandbox|ozone-platform|disable-|enable-|remote-debugging-|inspect|log-level)/;

/** What the player typed. Run as `electron .`, the first plain argument is the app's folder. */
export function playerArguments(argv: readonly string[], hasAppFolder: boolean): string[] {
  const typed = argv.slice(1);
  const start = hasAppFolder ? typed.findIndex((word) => !word.startsWith('-')) + 1 : 0;
  return typed.slice(start).filter((word) => !RUNTIME_SWITCH.test(word));
}

interface Launch {
  readonly dataDir: string | undefined;
  readonly isConsole: boolean;
}

export function parseLaunch(args: readonly string[]): Launch {
  const { values, positionals } = parseArgs({
    args: [...args],
    options: { 'data-dir': { type: 'string' }, help: { type: 'boolean', short: 'h' } },
    strict: false,
  });
  const dataDir = values['data-dir'];
  // The console is also where --json with no command, or --data-dir with no folder, gets its message.
  const isConsole =
    positionals.length > 0 ||
    'help' in values ||
    'version' in values ||
    'json' in values ||
    dataDir === true ||
    dataDir === '';
  return {
    dataDir: typeof dataDir === 'string' && dataDir !== '' ? dataDir : undefined,
    isConsole,
  };
}

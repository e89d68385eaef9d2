import { version } from '../../package.json';
import { DataFolder } from '../storage/data-folder.ts';
import { defaultDataFolder } from '../storage/locations.ts';
import { checkWords, findCommand, splitWords } from './arguments.ts';
import { BadInput, type Command } from './command.ts';
import { backupCommand, restoreCommand } from './commands/backup.ts';
import { heroesCommand } from './commands/heroes.ts';
import { historyCommand } from './commands/history.ts';
import { matchCommand } from './commands/match.ts';
import { oddsArenaCommand } from './commands/odds-arena.ts';
import { oddsDiceCommand, oddsDuelCommand } from './commands/odds-duel.ts';
import { solveCommand } from './commands/solve.ts';
import { oddsSurvivalCommand, parCommand } from './commands/survival.ts';
import { EXIT } from './exit.ts';
import { commandHelp, generalHelp } from './help.ts';
import { jsonPieces } from './json-pieces.ts';
import type { Terminal } from './terminal.ts';

const COMMANDS: readonly Command[] = [
  heroesCommand,
  matchCommand,
  historyCommand,
  oddsArenaCommand,
  oddsDuelCommand,
  oddsDiceCommand,
  oddsSurvivalCommand,
  solveCommand,
  parCommand,
  backupCommand,
  restoreCommand,
];

async function dispatch(args: readonly string[], terminal: Terminal): Promise<number> {
  const words = splitWords(args, COMMANDS);
  const command = findCommand(words, COMMANDS);
  const asksFor = (name: string): boolean => words.options.some((option) => option.name === name);
  if (asksFor('version') || asksFor('help')) {
    const help = command ? commandHelp(command) : generalHelp(COMMANDS);
    await terminal.print(asksFor('help') ? help : [version]);
    return EXIT.done;
  }
  if (!command) {
    const typed = words.positionals.join(' ');
    const cause = typed
      ? `There is no command “${typed}”`
      : 'Give a command, or only --data-dir DIR to open the game';
    throw new BadInput(
      `${cause}. The commands are ${COMMANDS.map(({ name }) => name).join(', ')}.`,
    );
  }

  const { operands, options } = checkWords(words, command);
  const folder = new DataFolder(options.get('data-dir') ?? defaultDataFolder());
  const report = await command.run({ operands, options, folder, terminal });
  // One is enough: files fail together, and for one cause.
  const unsaved = folder.unsaved.at(-1);
  if (unsaved !== undefined) throw new Error(unsaved.message);
  terminal.warn(folder.notices.map(({ message }) => message));
  if (options.has('json')) await terminal.print(jsonPieces(report.json), '');
  else await terminal.print(report.lines);
  return report.failed ? EXIT.badInput : EXIT.done;
}

/** Runs one command, and gives its exit status. Every failure is one line, never a stack trace. */
export async function runCommand(args: readonly string[], terminal: Terminal): Promise<number> {
  try {
    return await dispatch(args, terminal);
  } catch (error) {
    terminal.warn([`hero-arena: ${error instanceof Error ? error.message : String(error)}`]);
    return error instanceof BadInput ? EXIT.badInput : EXIT.fault;
  }
}

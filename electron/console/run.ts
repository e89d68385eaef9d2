import { version } from '../../package.json';
import { DataFolder } from '../storage/data-folder.ts';
import { defaultDataFolder } from '../storage/locations.ts';
import { checkWords, findCommand, splitWords } from './arguments.ts';
import { BadInput } from './command.ts';
import { loadCommands } from './commands/index.ts';
import { EXIT } from './exit.ts';
import { commandHelp, generalHelp } from './help.ts';
import { jsonPieces } from './json-pieces.ts';
import type { Terminal } from './terminal.ts';

async function dispatch(args: readonly string[], terminal: Terminal): Promise<number> {
  const commands = await loadCommands(args);
  const words = splitWords(args, commands);
  const command = findCommand(words, commands);
  const asksFor = (name: string): boolean => words.options.some((option) => option.name === name);
  if (asksFor('version') || asksFor('help')) {
    const help = command ? commandHelp(command) : generalHelp(commands);
    await terminal.print(asksFor('help') ? help : [version]);
    return EXIT.done;
  }
  if (!command) {
    const typed = words.positionals.join(' ');
    const cause = typed
      ? `There is no command “${typed}”`
      : 'Give a command, or only --data-dir DIR to open the game';
    throw new BadInput(
      `${cause}. The commands are ${commands.map(({ name }) => name).join(', ')}.`,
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

import { COMMON_OPTIONS } from './arguments.ts';
import type { Command, Option } from './command.ts';
import { formatTable } from './table.ts';

function section(title: string, rows: readonly (readonly string[])[]): string[] {
  return ['', `${title}:`, ...formatTable(rows).map((row) => `  ${row}`)];
}

function optionsSection(options: Readonly<Record<string, Option>>): string[] {
  const rows = Object.entries(options).map(([name, { value, help }]) => [
    `--${name} ${value ?? ''}`,
    help,
  ]);
  return section('Options', rows);
}

function usage({ name, operands }: Command): string {
  return [name, ...operands].join(' ');
}

export function generalHelp(commands: readonly Command[]): string[] {
  return [
    'Usage: hero-arena [COMMAND] [OPTIONS]',
    '',
    'With no command, opens the game. Each command has its own --help.',
    ...section(
      'Commands',
      commands.map((command) => [usage(command), command.summary]),
    ),
    ...optionsSection({ ...COMMON_OPTIONS, version: { help: 'Show the version.' } }),
  ];
}

export function commandHelp(command: Command): string[] {
  return [
    `Usage: hero-arena ${usage(command)} [OPTIONS]`,
    '',
    command.summary,
    ...optionsSection({ ...command.options, ...COMMON_OPTIONS }),
  ];
}

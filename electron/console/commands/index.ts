import type { Command } from '../command.ts';

/** By name, in the order of the help. */
const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  heroes: async () => (await import('./heroes.ts')).heroesCommand,
  match: async () => (await import('./match.ts')).matchCommand,
  history: async () => (await import('./history.ts')).historyCommand,
  'odds arena': async () => (await import('./odds-arena.ts')).oddsArenaCommand,
  'odds duel': async () => (await import('./odds-duel.ts')).oddsDuelCommand,
  'odds dice': async () => (await import('./odds-duel.ts')).oddsDiceCommand,
  'odds survival': async () => (await import('./survival.ts')).oddsSurvivalCommand,
  solve: async () => (await import('./solve.ts')).solveCommand,
  par: async () => (await import('./survival.ts')).parCommand,
  backup: async () => (await import('./backup.ts')).backupCommand,
  restore: async () => (await import('./backup.ts')).restoreCommand,
};

/** The command that the arguments begin with, so that it waits for no other's code. Else all. */
export function loadCommands(args: readonly string[]): Promise<Command[]> {
  const all = Object.entries(COMMANDS);
  const named = all.filter(([name]) => name.split(' ').every((word, at) => word === args[at]));
  return Promise.all((named.length > 0 ? named : all).map(([, load]) => load()));
}

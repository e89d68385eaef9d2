// Commands written against the release. They are recorded as they stand, so they must not change.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const TEAMS = '--a|Treant Protector;Trasex;Troll|--b|Sniper;Lanaya;Naga Siren';
const FILES = {
  'few.txt': 'A;Fire;9,5;5;0;9\nB;Ice;9;5;0;9\nC;Wood;9;5;0;9\n',
  'empty.txt': '',
};

/** Each runs with `--json` and without. Arguments are joined by a bar. */
const ANSWERED = [
  'heroes',
  'heroes|--heroes|few.txt',
  'history',
  'history|--at|18:28:12 25/12/2026',
  'history|--at|2020-01-01',
  `odds|arena|${TEAMS}`,
  'odds|arena|--a|troll;ursa;luna|--b|Luna;Ursa;Troll|--minutes|5',
  'odds|duel|wizard+wand|elf',
  'odds|duel|dwarf|demon|--strength|7|--hit-points|33|--rolled',
  'solve|--minutes|2',
  'par|paladin',
  `match|${TEAMS}|--environment|Fire|--name-a|Ti|--name-b|Teo`,
  'match|--a|Troll;Ursa;Luna|--seed|7|--minutes|2',
  'match|--seed|oak',
];

/** Each runs with `--json` alone. */
const REFUSED = [
  'heroes|--heroes|empty.txt',
  'heroes|--heroes|missing.txt',
  'heroes|--nonsense',
  'history|--at|June',
  'odds|arena|--a|Troll;Ursa;Luna',
  'odds|duel|elf|orc',
  'odds|duel|elf|elf|--strength|101',
  'solve|--heroes|few.txt',
  'par|4',
  'match|--a|Troll;Troll;Luna',
  'match|--a|Troll;Ursa;Nobody',
  'match|--environment|Ice',
  'match|--minutes|3',
  'match|--name-a|Ti|--name-b|TI',
];

/**
 * Runs the commands of the checkout at `root` on a copy of the first sample folder. A refusal's
 * words are left out, since they list the choices, and those may grow.
 */
export function consoleAnswers(root: string): Record<string, unknown> {
  const folder = mkdtempSync(join(tmpdir(), 'hero-arena-console-'));
  cpSync(join(import.meta.dirname, '..', 'released-data', '1'), folder, { recursive: true });
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  const answer = (command: string): [string, unknown] => {
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [join(root, 'bin', 'hero-arena.js'), ...command.split('|'), '--data-dir', folder],
      { cwd: folder, encoding: 'utf8', env: { ...process.env, TZ: 'Asia/Ho_Chi_Minh' } },
    );
    const output: unknown = command.endsWith('--json') && stdout ? JSON.parse(stdout) : stdout;
    return [command, { status, output, complains: stderr !== '' }];
  };
  try {
    const asJson = [...REFUSED, 'par|1', 'par|archer'].map((command) => `${command}|--json`);
    const both = ANSWERED.flatMap((command) => [command, `${command}|--json`]);
    return Object.fromEntries([...asJson, ...both].map(answer));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

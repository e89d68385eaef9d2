import type { Page } from '@playwright/test';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { BOSS_HEROES } from '../../core/games/campaign/content/heroes.ts';
import { nameInStem } from '../../core/roster/shelf.ts';
import { filesIn } from '../../scripts/setup/folders.js';
import { fromRoot } from '../../scripts/setup/project.js';

/** Where the names that come with the game are written. No language changes them. */
const BUNDLED_NAMES = ['resources/ListHero.txt', 'resources/FiveHouses.txt'];
const OFFERED_NAMES = /offered-names\.ts$/;
const COMMENT = /\/\*[^]*?\*\/|\/\/ .*/g;
const FILE_NAME = /[\w.-]+\.(txt|jsonl?|log|csv|zip|hero)\b[\w.-]*/g;

/** What a test's player has: the paths of their files, and what they gave the game otherwise. */
export interface Belongings {
  readonly paths: string[];
  readonly texts: string[];
}

const belongingsOf = new WeakMap<Page, Belongings>();

export async function noteOwnText(page: Page, belongings: Belongings): Promise<void> {
  belongingsOf.set(page, belongings);
  await page.evaluate(() => {
    const typed: string[] = ((window as unknown as { typed: string[] }).typed = []);
    addEventListener('input', ({ target }) => typed.push((target as HTMLInputElement).value));
    addEventListener(
      'drop',
      ({ dataTransfer }) => {
        for (const file of dataTransfer?.files ?? [])
          void file.text().then((one) => typed.push(one));
      },
      true,
    );
  });
}

const read = (file: string) => readFileSync(file, 'utf8');

/** A text's lines, and its cells, whether it is a hero list, a log or JSON. */
function piecesOf(text: string): string[] {
  const cells = [/[\r\n]/, /[\r\n;<>"\t]/, /[\r\n;<>"\t,|=:]/].flatMap((mark) => text.split(mark));
  return [...new Set(cells.map((cell) => cell.trim()))].filter((cell) => /[a-z]/i.test(cell));
}

let program: { names: string[]; words: Set<string> } | undefined;

/** The bundled names, and every string that the source or the English catalog spells out. */
function readProgram(): NonNullable<typeof program> {
  const files = ['core', 'electron', 'renderer', 'resources/messages/en']
    .flatMap((folder) => filesIn(fromRoot(folder)))
    .filter(
      (file) =>
        /\.(ts|svelte|json)$/.test(file) && !/\.test\.|testing|generated|svelte-check/.test(file),
    );
  const stringsIn = (file: string) =>
    [
      ...read(file)
        .replace(COMMENT, '')
        .matchAll(/(?<=')[^'\n]+(?=')|(?<=")[^"\n]+(?=")|(?<=>)[^<>{}]+(?=<)/g),
    ].map(([text]) => text.trim());
  const heroes = BUNDLED_NAMES.flatMap((file) => read(fromRoot(file)).match(/^[^;\n]+/gm) ?? []);
  return {
    names: [
      'HERO ARENA',
      ...heroes,
      ...Object.values(BOSS_HEROES).map(({ name }) => name),
      ...files.filter((file) => OFFERED_NAMES.test(file)).flatMap(stringsIn),
    ],
    words: new Set(files.flatMap(stringsIn)),
  };
}

/**
 * Gives a function that takes the names and the player's own text out of a text. Only a whole
 * piece of this player's files or typing counts, and never one that the program spells out itself,
 * so a stored "Fire" or "won" cannot excuse a "Fire" or "won" that missed the catalog.
 */
export async function ownTextRemover(page: Page): Promise<(text: string) => string> {
  const { names, words } = (program ??= readProgram());
  const { paths = [], texts = [] } = belongingsOf.get(page) ?? {};
  texts.push(
    ...(await page.evaluate(() => (window as { typed?: string[] }).typed?.splice(0) ?? [])),
  );
  const files = paths
    .filter((path) => existsSync(path))
    .flatMap((path) => (statSync(path).isDirectory() ? playerFilesIn(path) : path));
  const rosters = files
    .filter((file) => basename(dirname(file)) === 'shelf')
    .map((file) => nameInStem(basename(file, '.txt')));
  const pieces = [...files.map(read), ...texts, ...rosters]
    .flatMap(piecesOf)
    .filter((one) => !words.has(one));
  const own = [...new Set([...paths, ...names, ...pieces])].sort((a, b) => b.length - a.length);
  const profiles = files.filter((file) => file.endsWith('profiles.json')).map(read);
  const initials = profiles.join('').match(/(?<="name": ?")./gu) ?? [];
  const escape = (text: string) =>
    text.replace(/[^\p{L}\d ]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
  return (text) =>
    initials.includes(text)
      ? ''
      : own
          .filter((piece) => text.includes(piece))
          .reduce(
            (rest, piece) =>
              rest.replace(new RegExp(`(?<![a-z])${escape(piece)}(?![a-z])`, 'giu'), ''),
            text.replace(FILE_NAME, ''),
          )
          .replace(/“([^”]+)…”|(\p{L}+)…/gu, (cut, quoted, bare) =>
            own.some((one) => one.startsWith(quoted ?? bare)) ? '' : cut,
          );
}

/** The folder also holds the browser's caches, and errors.log, which the program wrote. */
function playerFilesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === '.browser' ? [] : playerFilesIn(path);
    return entry.isFile() && /\.(txt|jsonl?|csv)$/.test(entry.name) ? path : [];
  });
}

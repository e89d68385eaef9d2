import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fromRoot } from '../setup/project.js';
import { NOTICE_KEY, readCatalogs, slotsOf } from './catalog.js';
import { pseudoCatalog } from './pseudo.js';

/** @import { Catalog, Message } from '../../core/text/message.ts' */

const SOURCE = fromRoot('resources/messages');
const OUTPUT = fromRoot('core/text/generated');
const TYPES = {
  value: 'Value',
  select: 'string | boolean',
  number: 'number',
  cardinal: 'number',
  ordinal: 'number',
};

/** @type {(text: string) => string} */
const quote = (text) => JSON.stringify(text);
/** @type {(names: string[]) => string} */
const union = (names) => [...new Set(names)].map(quote).join(' | ') || 'never';

/** @param {Message} message */
function paramsType(message) {
  /** @type {Map<string, string>} */
  const types = new Map();
  for (const { kind, name } of slotsOf(message)) {
    if (kind !== 'tag' && !(kind === 'value' && types.has(name))) types.set(name, TYPES[kind]);
  }
  const fields = [...types].map(([name, type]) => `readonly ${quote(name)}: ${type}`);
  return fields.length === 0 ? 'object' : `{ ${fields.join('; ')} }`;
}

/** @param {Catalog} english */
function typesModule(english) {
  const entries = Object.entries(english);
  /** @param {string} prefix */
  const ids = (prefix) =>
    union(entries.flatMap(([key]) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])));
  const tags = entries.flatMap(([key, message]) => {
    const names = slotsOf(message).flatMap(({ kind, name }) => (kind === 'tag' ? name : []));
    return names.length === 0 ? [] : `  ${quote(key)}: ${union(names)};`;
  });
  return [
    `import type { Value } from '../message.ts';`,
    'export interface Messages {',
    ...entries.map(([key, message]) => `  ${quote(key)}: ${paramsType(message)};`),
    '}',
    'export interface Tags {',
    ...tags,
    '}',
    `export type FailureId = ${ids('failure.')};`,
    `export type NoticeId = ${ids('notice.')};`,
  ];
}

/**
 * As one string, which an engine reads faster than it does an object literal.
 * @param {Catalog} catalog
 */
const catalogModule = (catalog) => [
  `import type { Catalog } from '../message.ts';`,
  `export const catalog = JSON.parse(${quote(JSON.stringify(catalog))}) as Catalog;`,
];

/**
 * An untouched file wakes no watcher, and spoils no cache.
 * @param {string} name
 * @param {string[]} lines
 */
function writeModule(name, lines) {
  const file = path.join(OUTPUT, `${name}.ts`);
  const text = ['// Written by scripts/messages.js from resources/messages.', ...lines, ''].join(
    '\n',
  );
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
}

export function generateMessages() {
  const catalogs = readCatalogs(SOURCE);
  const english = catalogs.get('en') ?? {};
  catalogs.set('en-XA', pseudoCatalog(english));

  mkdirSync(OUTPUT, { recursive: true });
  writeModule('types', typesModule(english));
  const notices = Object.entries(english).filter(([key]) => NOTICE_KEY.test(key));
  writeModule('notices', catalogModule(Object.fromEntries(notices)));
  // English fills a gap, so that the game runs while a translation is being written.
  for (const [tag, catalog] of catalogs)
    writeModule(tag, catalogModule({ ...english, ...catalog }));
  writeModule('catalogs', [
    'export const CATALOGS = {',
    ...[...catalogs.keys()].map((tag) => `  ${quote(tag)}: () => import('./${tag}.ts'),`),
    '};',
  ]);
}

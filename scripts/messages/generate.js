import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fromRoot } from '../setup/project.js';
import { NOTICE_KEY, readCatalogs, slotsOf } from './catalog.js';
import { pseudoCatalog } from './pseudo.js';

/** @import { Catalog, Message } from '../../core/text/message.ts' */

const SOURCE = fromRoot('resources/messages');
const OUTPUT = fromRoot('core/text/generated');
const NATIVE_KEY = /^(native|failure|notice)\./;
const IMPORT_CATALOG = `import type { Catalog } from '../message.ts';`;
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
    `export type FailureCode = ${union(Object.keys(english).flatMap((key) => /^failure\.([^.]+)/.exec(key)?.[1] ?? []))};`,
    `export type NoticeId = ${ids('notice.')};`,
  ];
}

/**
 * As one string, which an engine reads faster than it does an object literal.
 * @param {Catalog} catalog
 */
const expression = (catalog) => `JSON.parse(${quote(JSON.stringify(catalog))}) as Catalog`;

/**
 * What `lazyCatalog` takes.
 * @param {Catalog} catalog
 */
function areasOf(catalog) {
  const names = new Set(Object.keys(catalog).map((key) => key.slice(0, key.indexOf('.'))));
  return Object.fromEntries(
    [...names].map((name) => [name, JSON.stringify(only(catalog, new RegExp(`^${name}\\.`)))]),
  );
}

/** @type {(catalog: Catalog, keys: RegExp) => Catalog} */
const only = (catalog, keys) =>
  Object.fromEntries(Object.entries(catalog).filter(([key]) => keys.test(key)));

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

/**
 * A language's name for itself, as in a list: "Türkçe".
 * @param {string} tag
 */
function ownName(tag) {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(tag));
}

/**
 * The main process's. Every program has the English notices, so English adds only the menu's words.
 * @param {{ tag: string, catalog: Catalog }[]} languages
 */
function writeNativeCatalogs(languages) {
  const others = languages.filter(({ tag }) => tag !== 'en');
  const english = languages.find(({ tag }) => tag === 'en')?.catalog ?? {};
  for (const { tag, catalog } of others) {
    const own = expression(only(catalog, NATIVE_KEY));
    writeModule(`native-${tag}`, [IMPORT_CATALOG, `export const catalog = ${own};`]);
  }
  writeModule('native', [
    IMPORT_CATALOG,
    `import { catalog as notices } from './notices.ts';`,
    `export const NATIVE_ENGLISH = { ...notices, ...(${expression(only(english, /^native\./))}) };`,
    'export const NATIVE_CATALOGS = {',
    '  en: () => Promise.resolve({ catalog: NATIVE_ENGLISH }),',
    ...others.map(({ tag }) => `  ${quote(tag)}: () => import('./native-${tag}.ts'),`),
    '};',
  ]);
}

export function generateMessages() {
  const written = readCatalogs(SOURCE);
  const english = written.get('en') ?? {};
  const names = Object.fromEntries([...written.keys()].map((tag) => [tag, ownName(tag)]));
  written.set('en-XA', pseudoCatalog(english));
  // English fills a gap, so that the game runs while a translation is being written.
  const languages = [...written].map(([tag, own]) => ({ tag, catalog: { ...english, ...own } }));

  mkdirSync(OUTPUT, { recursive: true });
  writeModule('types', [
    ...typesModule(english),
    `export type LanguageTag = ${union([...written.keys()])};`,
  ]);
  for (const { tag, catalog } of languages) {
    writeModule(tag, [`export const areas = ${JSON.stringify(areasOf(catalog))};`]);
  }
  const notices = expression(only(english, NOTICE_KEY));
  writeModule('notices', [IMPORT_CATALOG, `export const catalog = ${notices};`]);
  writeModule('names', [`export const LANGUAGE_NAMES = ${JSON.stringify(names)};`]);
  writeModule('catalogs', [
    'export const CATALOGS = {',
    ...languages.map(({ tag }) => `  ${quote(tag)}: () => import('./${tag}.ts'),`),
    '};',
  ]);
  writeNativeCatalogs(languages);
}

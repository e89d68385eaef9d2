import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { SetupError } from '../setup/commands.js';

/** @import { MessageFormatElement } from '@formatjs/icu-messageformat-parser' */
/** @import { Catalog, Message, Part } from '../../core/text/message.ts' */

/** These keys take no area's name, since core and the main process make them from an id alone. */
export const NOTICE_KEY = /^(failure|notice)\./;

/**
 * @param {MessageFormatElement[]} elements
 * @param {string} counted The parameter that `#` stands for.
 * @returns {Message}
 */
function compact(elements, counted = '') {
  /** @type {Part[]} */
  const parts = elements.map((element) => {
    if (element.type === TYPE.literal) return element.value;
    if (element.type === TYPE.pound) return { kind: 'number', name: counted };
    const name = element.value;
    if (element.type === TYPE.argument) return { kind: 'value', name };
    if (element.type === TYPE.number && !element.style) return { kind: 'number', name };
    if (element.type === TYPE.tag) {
      return { kind: 'tag', name, inside: compact(element.children, counted) };
    }
    if (element.type === TYPE.select || (element.type === TYPE.plural && element.offset === 0)) {
      const kind = element.type === TYPE.select ? 'select' : (element.pluralType ?? 'cardinal');
      const cases = Object.entries(element.options).map(([choice, { value }]) => [
        choice,
        compact(value, kind === 'select' ? counted : name),
      ]);
      return { kind, name, cases: Object.fromEntries(cases) };
    }
    throw new SyntaxError(`{${name}} has a style: format it with renderer/ui/format.ts instead`);
  });
  return parts.every((part) => typeof part === 'string') ? parts.join('') : parts;
}

/** @type {(source: string) => Message} */
export const parseMessage = (source) => compact(parse(source));

/**
 * Every area's messages in one language's folder, parsed.
 * @param {string} folder
 * @returns {Catalog}
 */
function readCatalog(folder) {
  /** @type {Record<string, Message>} */
  const catalog = {};
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
    let place = path.join(folder, file);
    try {
      const text = readFileSync(place, 'utf8');
      const names = [...(text.match(/(?<=^\s*")[^"]+(?=":)/gm) ?? [])];
      for (const [name, source] of Object.entries(JSON.parse(text))) {
        place = `${path.join(folder, file)}, ${name}`;
        const key = NOTICE_KEY.test(name) ? name : `${path.basename(file, '.json')}.${name}`;
        if (typeof source !== 'string') throw new SyntaxError('a message is a string');
        if (names.indexOf(name) !== names.lastIndexOf(name))
          throw new SyntaxError('the file has this key twice');
        if (key in catalog) throw new SyntaxError('another area has this key: add a “.suffix”');
        catalog[key] = parseMessage(source);
      }
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      throw new SetupError(`${place}: ${error.message}`);
    }
  }
  return catalog;
}

/**
 * Each language's catalog, by its tag.
 * @param {string} folder
 */
export function readCatalogs(folder) {
  const folders = readdirSync(folder, { withFileTypes: true }).filter((one) => one.isDirectory());
  return new Map(folders.map(({ name }) => [name, readCatalog(path.join(folder, name))]));
}

/**
 * The parameters, choices and tags of a message, at every depth.
 * @param {Message} message
 * @returns {Exclude<Part, string>[]}
 */
export function slotsOf(message) {
  if (typeof message === 'string') return [];
  return message.flatMap((part) => {
    if (typeof part === 'string') return [];
    const inner =
      'cases' in part ? Object.values(part.cases) : 'inside' in part ? [part.inside] : [];
    return [part, ...inner.flatMap(slotsOf)];
  });
}

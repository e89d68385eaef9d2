import { NOTICE_KEY, slotsOf } from './catalog.js';

/** @import { Catalog, Message } from '../../core/text/message.ts' */

const CALL = /\b(t|tagged|fail|notice)\(\s*'([^']+)'|<Sentence\s+key="([^"{]+)"/g;
/** An id is a string, a property's name, or a word beside a hole in a template. */
const ID_PLACES = [/['"]([\w.+-]+)(?=['"])/g, /(\w+)[:,]/g, /\}-(\w+)/g, /(\w+)-\$\{/g];
const PREFIXES = /** @type {Record<string, string>} */ ({ fail: 'failure.', notice: 'notice.' });

/** @type {(text: string, pattern: RegExp) => string[]} */
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, part = '']) => part);

/**
 * Whether a name is spelled out in these sources, or built there from ids that `ids` holds.
 * @param {string} source
 * @param {Set<string>} ids
 * @returns {(name: string) => boolean}
 */
function mentionsIn(source, ids) {
  const literals = new Set(found(source, /['"`]([\w.+-]+)(?=['"`])/g));
  const patterns = found(source, /`([a-z][\w-]*[.-](?:[\w.-]|\$\{[^{}]*\})*)`/g)
    .filter((template) => template.includes('${'))
    .map((template) => template.split(/\$\{[^{}]*\}/).map((part) => part.replaceAll('.', '\\.')))
    .map((parts) => new RegExp(`^${parts.join('(.+?)')}$`));
  /** @param {string} id */
  const isId = (id) =>
    ids.has(id) || id.split(/[.-]/).every((part) => ids.has(part) || /^\d+$/.test(part));
  return (name) =>
    literals.has(name) || patterns.some((pattern) => pattern.exec(name)?.slice(1).every(isId));
}

/**
 * The messages that the code asks for and English lacks, and those that nothing asks for. The
 * compiler checks the parameters of each call, and the keys that are built from an id.
 * @param {Catalog} english
 * @param {string[]} sources
 */
export function usageFaults(english, sources) {
  const all = sources.join('\n');
  const ids = new Set(ID_PLACES.flatMap((place) => found(all, place)));
  const isShown = mentionsIn(all, ids);
  const isRaised = mentionsIn(
    sources.filter((one) => /\b(fail|notice)\(/.test(one)).join('\n'),
    ids,
  );
  const asked = [...all.matchAll(CALL)].map(
    ([, call = '', name, key]) => key ?? `${PREFIXES[call] ?? ''}${name}`,
  );
  /** @param {string} key */
  const isUsed = (key) =>
    isShown(key) || (NOTICE_KEY.test(key) && isRaised(key.replace(NOTICE_KEY, '')));
  return [
    ...[...new Set(asked)].filter((key) => !(key in english)).map((key) => `${key} is missing.`),
    ...Object.keys(english)
      .filter((key) => !isUsed(key))
      .map((key) => `${key} is unused.`),
  ];
}

/**
 * @param {Message} message
 * @param {string[]} kinds
 */
function namesOf(message, kinds) {
  const slots = slotsOf(message).filter(({ kind }) => kinds.includes(kind));
  return new Set(slots.map(({ kind, name }) => (kind === 'tag' ? `<${name}>` : `{${name}}`)));
}

const SHOWN = ['value', 'number', 'tag'];
const NUMERIC = ['number', 'cardinal', 'ordinal'];

/**
 * A translation shows all that English shows. It may choose its forms differently, but only by
 * what the code gives it.
 * @param {Message} original
 * @param {Message} translated
 */
function parameterFaults(original, translated) {
  /** @type {(names: Set<string>, among: Set<string>) => string[]} */
  const outside = (names, among) => [...names].filter((name) => !among.has(name));
  const every = [...SHOWN, ...NUMERIC, 'select'];
  const unknown = outside(namesOf(translated, every), namesOf(original, every));
  const uncountable = outside(namesOf(translated, NUMERIC), namesOf(original, NUMERIC));
  return [
    ...outside(namesOf(original, SHOWN), namesOf(translated, SHOWN)).map((name) => `lacks ${name}`),
    ...unknown.map((name) => `has no ${name} in English`),
    ...outside(new Set(uncountable), new Set(unknown)).map((name) => `cannot count by ${name}`),
  ];
}

/**
 * @param {Catalog} english
 * @param {Catalog} translation
 */
export function translationFaults(english, translation) {
  return [
    ...Object.entries(english).flatMap(([key, original]) => {
      const translated = translation[key];
      const faults =
        translated === undefined ? ['is missing'] : parameterFaults(original, translated);
      return faults.map((fault) => `${key} ${fault}.`);
    }),
    ...Object.keys(translation)
      .filter((key) => !(key in english))
      .map((key) => `${key} is unused.`),
  ];
}

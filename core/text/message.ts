import { formatCounted, type Locale } from './locale.ts';

/** A message as `scripts/messages.js` parsed it. Most are plain strings, which cost nothing. */
export type Message = string | readonly Part[];

export type Part =
  | string
  | { readonly kind: 'value' | 'number'; readonly name: string }
  | { readonly kind: 'tag'; readonly name: string; readonly inside: Message }
  | {
      readonly kind: 'select' | Intl.PluralRuleType;
      readonly name: string;
      readonly cases: Readonly<Record<string, Message>>;
    };

export type Catalog = Readonly<Record<string, Message>>;

export interface Language {
  readonly catalog: Catalog;
  readonly locale: Locale;
}

/** A sentence not yet put into the player's language. It is JSON, so it can cross to a window. */
export interface Notice {
  readonly key: string;
  readonly params: Params;
  /** In English, for scripts, the console and the error log. */
  readonly message: string;
}

/** A list is joined with "and". */
export type Value = string | number | Notice | readonly string[];
export type Params = Readonly<Record<string, Value | boolean>>;

/** A stretch of a sentence, and the tag that stands around it, if one does. */
export interface Span {
  readonly text: string;
  readonly tag?: string;
}

function formatValue(language: Language, value: Params[string]): string {
  if (typeof value === 'number') return language.locale.number(String(value));
  if (typeof value !== 'object') return String(value);
  if (!('message' in value)) return language.locale.list(value, 'and');
  return formatNotice(language, value);
}

function spansOf(language: Language, message: Message, params: Params): Span[] {
  if (typeof message === 'string') return [{ text: message }];
  return message.flatMap((part): Span | Span[] => {
    if (typeof part === 'string') return { text: part };
    if (part.kind === 'tag') {
      return { tag: part.name, text: textOf(spansOf(language, part.inside, params)) };
    }
    const value = params[part.name];
    if (value === undefined) throw new RangeError(`A message lacks its “${part.name}”.`);
    if (!('cases' in part)) {
      const isCount = part.kind === 'number';
      const { locale } = language;
      return {
        text: isCount ? formatCounted(Number(value), locale) : formatValue(language, value),
      };
    }
    const choices =
      part.kind === 'select'
        ? [formatValue(language, value)]
        : [`=${Number(value)}`, language.locale.plural(Number(value), part.kind)];
    const choice = choices.find((name) => Object.hasOwn(part.cases, name)) ?? 'other';
    return spansOf(language, part.cases[choice] ?? '', params);
  });
}

function textOf(spans: readonly Span[]): string {
  return spans.map(({ text }) => text).join('');
}

export function formatSpans(language: Language, key: string, params: Params = {}): Span[] {
  const message = language.catalog[key];
  if (message === undefined) throw new RangeError(`There is no message “${key}”.`);
  return spansOf(language, message, params);
}

/** The sentence without its tags. */
export function formatText(language: Language, key: string, params?: Params): string {
  const message = language.catalog[key];
  return typeof message === 'string' ? message : textOf(formatSpans(language, key, params));
}

export function formatNotice(language: Language, { key, params }: Notice): string {
  return formatText(language, key, params);
}

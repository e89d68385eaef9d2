import { formatNumber, formatWhole } from '../shared/numbers.ts';

/** How a language writes what is not a sentence. */
export interface Locale {
  /** What `Intl` knows it as. */
  readonly tag: string;
  /** Gives a number that is written in English, such as "−1,234.5", this language's marks. */
  readonly number: (english: string) => string;
  readonly percent: (number: string) => string;
  /** Gives the day in "2021-06-14", or in "2021-06-14 13:05:09", this language's order and marks. */
  readonly stamp: (iso: string) => string;
  readonly plural: (count: number, type: Intl.PluralRuleType) => Intl.LDMLPluralRule;
  readonly list: (items: readonly string[], joint: 'and' | 'or') => string;
}

const ISO_DAY = /^(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)/;
const ENGLISH_ORDINALS: readonly Intl.LDMLPluralRule[] = ['other', 'one', 'two', 'few'];

/** Written out, because a process's first `Intl` formatter takes 40 ms of the launch. */
export const ENGLISH: Locale = {
  tag: 'en-GB',
  number: (english) => english,
  percent: (number) => `${number}%`,
  // English has two orders, and this one is read alike by both.
  stamp: (iso) => iso,
  plural(count, type) {
    if (type === 'cardinal') return Math.abs(count) === 1 ? 'one' : 'other';
    const isTeen = Math.floor(count / 10) % 10 === 1;
    return isTeen ? 'other' : (ENGLISH_ORDINALS[count % 10] ?? 'other');
  },
  list(items, joint) {
    if (items.length < 3) return items.join(` ${joint} `);
    return `${items.slice(0, -1).join(', ')}${joint === 'and' ? ', and' : ' or'} ${items.at(-1) ?? ''}`;
  },
};

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** Makes each formatter when it is first used, so that a launch which needs none pays for none. */
export function localeOf(tag: string): Locale {
  if (tag === 'en') return ENGLISH;
  const marks = once((): Record<string, string> => {
    const parts = new Intl.NumberFormat(tag).formatToParts(1_000_000.5);
    const mark = (type: string): string => parts.find((part) => part.type === type)?.value ?? '';
    return { '.': mark('decimal'), ',': mark('group') };
  });
  const onePercent = once(() => new Intl.NumberFormat(tag, { style: 'percent' }).format(0.01));
  const dayPattern = once(() =>
    new Intl.DateTimeFormat(tag, {
      day: '2-digit',
      month: '2-digit',
      year: 'numeric',
    })
      .formatToParts(0)
      .map(({ type, value }) => (type === 'literal' ? value : `$<${type}>`))
      .join(''),
  );
  const plurals = {
    cardinal: once(() => new Intl.PluralRules(tag)),
    ordinal: once(() => new Intl.PluralRules(tag, { type: 'ordinal' })),
  };
  const lists = {
    and: once(() => new Intl.ListFormat(tag)),
    or: once(() => new Intl.ListFormat(tag, { type: 'disjunction' })),
  };
  return {
    tag,
    number: (english) => english.replace(/[.,]/g, (found) => marks()[found] ?? found),
    percent: (number) => onePercent().replace('1', number),
    stamp: (iso) => iso.replace(ISO_DAY, dayPattern()),
    plural: (count, type) => plurals[type]().select(count),
    list: (items, joint) => lists[joint]().format(items),
  };
}

/** In thousands, with at most two decimals: what `#` and `{count, number}` show. */
export function formatCounted(count: number, locale: Locale): string {
  return locale.number(formatNumber(count).replace(/\d+/, (whole) => formatWhole(Number(whole))));
}

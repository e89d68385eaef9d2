import type { LanguageTag } from './generated/types.ts';
import { localeOf } from './locale.ts';
import type { Catalog, Language } from './message.ts';

export type { LanguageTag };

export interface LoadedLanguage extends Language {
  readonly tag: LanguageTag;
}

/** English, accented and made longer, which shows what bypasses the catalog or has no room. */
const PSEUDO_LANGUAGE = 'en-XA';
/** Greek has English's plurals, but a decimal comma, and no Latin letter in a date or a list. */
const PSEUDO_LOCALE = 'el';

export function languageOf(tag: LanguageTag, catalog: Catalog): LoadedLanguage {
  return { tag, catalog, locale: localeOf(tag === PSEUDO_LANGUAGE ? PSEUDO_LOCALE : tag) };
}

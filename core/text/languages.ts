import { CATALOGS } from './generated/catalogs.ts';
import { localeOf } from './locale.ts';
import type { Language } from './message.ts';

export type LanguageTag = keyof typeof CATALOGS;
export const LANGUAGE_TAGS = Object.keys(CATALOGS) as LanguageTag[];

export interface LoadedLanguage extends Language {
  readonly tag: LanguageTag;
}

/** English, accented and made longer, which shows what bypasses the catalog or has no room. */
const PSEUDO_LANGUAGE = 'en-XA';
/** Greek has English's plurals, but a decimal comma, and no Latin letter in a date or a list. */
const PSEUDO_LOCALE = 'el';

export async function loadLanguage(tag: LanguageTag): Promise<LoadedLanguage> {
  const { catalog } = await CATALOGS[tag]();
  return { tag, catalog, locale: localeOf(tag === PSEUDO_LANGUAGE ? PSEUDO_LOCALE : tag) };
}

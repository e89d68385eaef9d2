import { CATALOGS } from './generated/catalogs.ts';
import { localeOf } from './locale.ts';
import type { Language } from './message.ts';

export type LanguageTag = keyof typeof CATALOGS;

/** English, accented and made longer, which shows what bypasses the catalog or has no room. */
const PSEUDO_LANGUAGE = 'en-XA';
/** Greek has English's plurals, but a decimal comma, and no Latin letter in a date or a list. */
const PSEUDO_LOCALE = 'el';

export async function loadLanguage(tag: LanguageTag): Promise<Language> {
  const { catalog } = await CATALOGS[tag]();
  return { catalog, locale: localeOf(tag === PSEUDO_LANGUAGE ? PSEUDO_LOCALE : tag) };
}

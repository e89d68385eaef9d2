import { LANGUAGE_NAMES } from './generated/names.ts';
import type { LanguageTag } from './generated/types.ts';
import { localeOf } from './locale.ts';
import type { Catalog, Language } from './message.ts';

export { LANGUAGE_NAMES, type LanguageTag };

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

const isOffered = (tag: string): tag is LanguageTag => Object.hasOwn(LANGUAGE_NAMES, tag);

/**
 * The player's choice if the game has that language, else the first of the system's that it has.
 * @param preferred The system's languages, such as "tr-TR", best first.
 */
export function chooseLanguage(choice: string, preferred: readonly string[]): LanguageTag {
  if (choice === PSEUDO_LANGUAGE) return choice;
  const wanted = [choice, ...preferred].flatMap((tag) => [tag, tag.replace(/[-_.@].*/, '')]);
  return wanted.find(isOffered) ?? 'en';
}

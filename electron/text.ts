import type { MessageKey, ParamsArgument } from '../core/text/keys.ts';
import { loadLanguage, type LanguageTag, type LoadedLanguage } from '../core/text/languages.ts';
import { ENGLISH } from '../core/text/locale.ts';
import { formatNotice, formatText, type Notice, type Params } from '../core/text/message.ts';

let language: LoadedLanguage = { tag: 'en', catalog: {}, locale: ENGLISH };

/** The language of the menu and the dialogs. The windows follow it. */
export function languageTag(): LanguageTag {
  return language.tag;
}

export async function setLanguage(tag: LanguageTag): Promise<void> {
  language = await loadLanguage(tag);
}

export function t<Key extends MessageKey>(key: Key, ...params: ParamsArgument<Key>): string;
export function t(key: string, params?: Params): string {
  return formatText(language, key, params);
}

export function say(notice: Notice): string {
  return formatNotice(language, notice);
}

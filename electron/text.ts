import { NATIVE_CATALOGS } from '../core/text/generated/native.ts';
import type { MessageKey, ParamsArgument } from '../core/text/keys.ts';
import { languageOf, type LanguageTag } from '../core/text/languages.ts';
import { formatNotice, formatText, type Notice, type Params } from '../core/text/message.ts';

/** The main process reads only native.json and the notices, so that launch pays for no screen's text. */
type NativeKey = Extract<MessageKey, `native.${string}`>;

let language = languageOf('en', NATIVE_CATALOGS.en());
let changed: (() => void) | undefined;

/** The language of the menu and the dialogs. The windows follow it. */
export function languageTag(): LanguageTag {
  return language.tag;
}

export function setLanguage(tag: LanguageTag): void {
  if (tag === language.tag) return;
  language = languageOf(tag, NATIVE_CATALOGS[tag]());
  changed?.();
}

export function whenLanguageChanges(listener: () => void): void {
  changed = listener;
}

export function t<Key extends NativeKey>(key: Key, ...params: ParamsArgument<Key>): string;
export function t(key: string, params?: Params): string {
  return formatText(language, key, params);
}

export function say(notice: Notice): string {
  return formatNotice(language, notice);
}

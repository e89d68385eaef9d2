import { NATIVE_CATALOGS, NATIVE_ENGLISH } from '../core/text/generated/native.ts';
import type { MessageKey, ParamsArgument } from '../core/text/keys.ts';
import { languageOf, type LanguageTag } from '../core/text/languages.ts';
import { formatNotice, formatText, type Notice, type Params } from '../core/text/message.ts';

/** The main process reads only native.json and the notices, so that launch pays for no screen's text. */
type NativeKey = Extract<MessageKey, `native.${string}`>;

let language = languageOf('en', NATIVE_ENGLISH);
let wanted = language.tag;
let changed: (() => void) | undefined;

/** The language of the menu and the dialogs. The windows follow it. */
export function languageTag(): LanguageTag {
  return wanted;
}

/** Resolves once its catalog has loaded. A later call wins over one that is still loading. */
export async function setLanguage(tag: LanguageTag): Promise<void> {
  if (tag === wanted) return;
  wanted = tag;
  const { catalog } = await NATIVE_CATALOGS[tag]();
  if (tag !== wanted) return;
  language = languageOf(tag, catalog);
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

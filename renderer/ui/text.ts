import { createSubscriber } from 'svelte/reactivity';
import { CATALOGS } from '../../core/text/generated/catalogs.ts';
import type { MessageKey, ParamsArgument } from '../../core/text/keys.ts';
import { languageOf, type LanguageTag, type LoadedLanguage } from '../../core/text/languages.ts';
import { lazyCatalog } from '../../core/text/lazy-catalog.ts';
import { ENGLISH } from '../../core/text/locale.ts';
import {
  formatNotice,
  formatSpans,
  formatText,
  type Notice,
  type Params,
  type Span,
} from '../../core/text/message.ts';

export type { MessageKey, PlainKey } from '../../core/text/keys.ts';

let current: LoadedLanguage = { tag: 'en', catalog: {}, locale: ENGLISH };
let wanted: LanguageTag | undefined;
let redraw: (() => void) | undefined;

// Not a rune, so that a module of plain TypeScript can put things into words, and be tested.
const watch = createSubscriber((update) => {
  redraw = update;
});

/** Whatever reads this while rendering is drawn again when the language changes. */
export function language(): LoadedLanguage {
  watch();
  return current;
}

/** A later call wins over one that is still loading. */
export async function setLanguage(tag: LanguageTag): Promise<void> {
  if (tag === wanted) return;
  wanted = tag;
  const { areas } = await CATALOGS[tag]();
  if (tag !== wanted) return;
  current = languageOf(tag, lazyCatalog(areas));
  redraw?.();
}

/** A message in the player's language. Call it while rendering, and keep no result. */
export function t<Key extends MessageKey>(key: Key, ...params: ParamsArgument<Key>): string;
export function t(key: string, params?: Params): string {
  return formatText(language(), key, params);
}

/** As `t`, but with its tags kept, for a part that draws what another wrote. */
export function tagged<Key extends MessageKey>(key: Key, ...params: ParamsArgument<Key>): Span[];
export function tagged(key: string, params?: Params): Span[] {
  return formatSpans(language(), key, params);
}

/** The words alone, of a message that may have its tags. */
export function plain(text: string | readonly Span[]): string {
  return typeof text === 'string' ? text : text.map((span) => span.text).join('');
}

/** A failure or a notice in the player's language. */
export function say(notice: Notice): string {
  return formatNotice(language(), notice);
}

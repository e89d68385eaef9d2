import { t } from './text.ts';

const NAMED_KEYS = [
  'Alt',
  'Backspace',
  'Ctrl',
  'Delete',
  'End',
  'Enter',
  'Escape',
  'Home',
  'PageDown',
  'PageUp',
  'Shift',
  'Space',
  'Tab',
] as const;

const ARROWS = new Map([
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
  ['ArrowUp', '↑'],
  ['ArrowDown', '↓'],
]);

/** A Mac's key for erasing sends Backspace, and stands for Delete as well. */
const MAC_KEYS = new Map([
  ['Backspace', '⌫'],
  ['Delete', '⌫'],
  ['F11', '⌃⌘F'],
]);

/** In the order that a Mac writes them. */
const MAC_MODIFIERS = [
  ['Alt+', '⌥'],
  ['Shift+', '⇧'],
  ['Ctrl+', '⌘'],
] as const;

const OTHER_ALPHABET = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u;

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

export function isMac(): boolean {
  return navigator.userAgent.includes('Macintosh');
}

/** What is printed on the key: "Escape" is Esc, and "Ctrl+z" is Ctrl+Z, or ⌘Z on a Mac. */
export function keyName(key: string, mac: boolean): string {
  if (mac) {
    const signs = MAC_MODIFIERS.filter(([name]) => key.includes(name)).map(([, sign]) => sign);
    const bare = key.replace(/\w+\+/g, '');
    return signs.join('') + (MAC_KEYS.get(bare) ?? keyName(bare, false));
  }
  return key.replace(/[^+]+/g, (part) => {
    const named = NAMED_KEYS.find((name) => name === part);
    if (named) return t(`ui.key.${named}`);
    return ARROWS.get(part) ?? (part.length === 1 ? part.toUpperCase() : part);
  });
}

/**
 * The keys that a press may stand for, likeliest first. A Latin letter is itself wherever the layout
 * puts it. Keyboards of other alphabets print the American keys beside their own, so those count.
 */
export function keysOf({ key, code, shiftKey }: Press, mac: boolean): string[] {
  const [, digit] = /^Digit(\d)$/.exec(code) ?? [];
  const [, letter] = /^Key([A-Z])$/.exec(code) ?? [];
  if (digit && !shiftKey) return [digit, key];
  if (/^[ıİ]$/.test(key)) return ['i'];
  if (/^[A-Z]$/.test(key)) return [key.toLowerCase()];
  if (letter && OTHER_ALPHABET.test(key)) return [letter.toLowerCase()];
  if (code === 'Slash' && (/^[.,؟]$/.test(key) || OTHER_ALPHABET.test(key))) {
    return [key, shiftKey ? '?' : '/'];
  }
  return mac && key === 'Backspace' ? [key, 'Delete'] : [key];
}

/** A press as a binding names it. Shift counts only where it does not merely type the character. */
export function chordOf(key: string, press: Press, mac: boolean): string {
  const [command, other] = mac ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  const shifts = key.length > 1 || (command && /[a-z]/.test(key));
  return [
    other ? 'Meta+' : '',
    command ? 'Ctrl+' : '',
    press.altKey ? 'Alt+' : '',
    press.shiftKey && shifts ? 'Shift+' : '',
    key === ' ' ? 'Space' : key,
  ].join('');
}

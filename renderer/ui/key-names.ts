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

type Press = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** What is printed on the key: "Escape" is Esc, and "Ctrl+z" is Ctrl+Z. */
export function keyName(key: string): string {
  return key.replace(/[^+]+/g, (part) => {
    const named = NAMED_KEYS.find((name) => name === part);
    if (named) return t(`ui.key.${named}`);
    return ARROWS.get(part) ?? (part.length === 1 ? part.toUpperCase() : part);
  });
}

/** Whether a press is a binding's key. Command counts as Ctrl, and Shift is part of typing a character. */
export function isPressOf(key: string, press: Press): boolean {
  const isChord = (press.ctrlKey || press.metaKey) && /^\p{L}$/u.test(press.key);
  const pressed = [
    press.ctrlKey || press.metaKey ? 'Ctrl+' : '',
    press.altKey ? 'Alt+' : '',
    press.shiftKey && (press.key.length > 1 || isChord) ? 'Shift+' : '',
    press.key === ' ' ? 'Space' : press.key,
  ];
  return pressed.join('').toLowerCase() === key.toLowerCase();
}

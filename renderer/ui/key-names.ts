const SHORT_NAMES = new Map([
  ['Escape', 'Esc'],
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
  ['ArrowUp', '↑'],
  ['ArrowDown', '↓'],
]);

type Press = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** What is printed on the key: "Escape" is Esc, and "Ctrl+z" is Ctrl+Z. */
export function keyName(key: string): string {
  return key.replace(
    /[^+]+$/,
    (last) => SHORT_NAMES.get(last) ?? (last.length === 1 ? last.toUpperCase() : last),
  );
}

/** Whether a press is a binding's key. Command counts as Ctrl, and Shift is part of typing a character. */
export function isPressOf(key: string, press: Press): boolean {
  const pressed = [
    press.ctrlKey || press.metaKey ? 'Ctrl+' : '',
    press.altKey ? 'Alt+' : '',
    press.shiftKey && press.key.length > 1 ? 'Shift+' : '',
    press.key === ' ' ? 'Space' : press.key,
  ];
  return pressed.join('').toLowerCase() === key.toLowerCase();
}

/**
 * The `itemProps` of a `VList` whose rows hold controls. Without them the list ignores the pointer
 * while it scrolls and for a moment after, and a quick click is lost.
 */
export function pressableRows(): { style: Record<string, string> } {
  return { style: { 'pointer-events': 'auto' } };
}

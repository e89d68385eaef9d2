const EXCERPT_LENGTH = 40;

/** Text from a file, made fit to show: cut short, and with no control characters. */
export function printable(text: string, maxLength: number): string {
  const short = text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
  return short.replaceAll('\t', ' ').replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, '\uFFFD');
}

/** A field as a message quotes it. */
export function excerpt(text: string): string {
  return `"${printable(text, EXCERPT_LENGTH)}"`;
}

const EXCERPT_LENGTH = 40;

/** Text from a file, made fit to show: cut short, and with no control characters. */
export function printable(text: string, maxLength: number): string {
  const short = text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
  return short.replace(/\r\n|[\t\r\n]/g, ' ').replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, '\uFFFD');
}

/** A field, short enough for a message to quote. */
export function excerpt(text: string): string {
  return printable(text, EXCERPT_LENGTH);
}

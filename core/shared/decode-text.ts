export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

interface Decoder {
  decode(bytes: Uint8Array, options?: { stream: boolean }): string;
}

// Every JavaScript runtime has this class, but the language's own types do not.
declare const TextDecoder: new (encoding: Encoding, options?: { fatal: boolean }) => Decoder;

const decoders: Partial<Record<Encoding, Decoder>> = {};
const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

/** The text of bytes, without its byte order mark. What is not valid becomes U+FFFD. */
export function decodeText(bytes: Uint8Array, encoding: Encoding = 'utf-8'): string {
  const decoder = (decoders[encoding] ??= new TextDecoder(encoding));
  // Node 20 takes Windows-1252 for Latin-1 unless it streams.
  return decoder.decode(bytes, { stream: encoding === 'windows-1252' });
}

/** As `decodeText`, but null for bytes that are not valid UTF-8. */
export function decodeStrictUtf8(bytes: Uint8Array): string | null {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return null;
  }
}

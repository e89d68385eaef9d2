import { decodeStrictUtf8, decodeText } from '../../core/shared/decode-text.ts';
import type { Work } from '../../core/shared/work.ts';
import type { LinesFormat } from './followed-lines.ts';
import { parseEnvelope, type Envelope } from './versioned.ts';

const LINE_FEED = 0x0a;
const UTF16_RECORD = '{\0"\0';
/** Where a record starts, and the end-of-file mark that Windows' `copy a+b` leaves. */
const RECORD_BOUNDS = /(?=\{"version":\d+,"mode":)|\cZ/;

export const GAME_LINES: LinesFormat = {
  name: 'games.jsonl',
  limit: 100_000_000,
  split: (line) =>
    line
      .split(RECORD_BOUNDS)
      .map((piece) => piece.trim())
      .filter((piece) => piece !== ''),
  isRecord: (text) => parseEnvelope(text).ok,
};

export interface GameLines {
  readonly records: { readonly line: number; readonly stored: Envelope }[];
  /** The numbers of the lines where something is lost. */
  readonly faults: Record<'damaged' | 'encoding', number[]>;
  count: number;
}

/** A line that a full disk cut short has lost nothing if the next try at it is whole. */
export function* readGameLines(bytes: Uint8Array): Work<GameLines> {
  const lines: GameLines = { records: [], faults: { damaged: [], encoding: [] }, count: 0 };
  const { records, faults } = lines;
  const torn: { line: number; start: string }[] = [];

  function settleTorn(whole: string): void {
    for (const { line, start } of torn.splice(0)) {
      if (!whole.startsWith(start)) faults.damaged.push(line);
    }
  }

  function readPiece(text: string, line: number, isUtf8: boolean): void {
    const stored = parseEnvelope(text);
    const isGarbled = stored.ok && !isUtf8 && text.includes('\uFFFD');
    if (isGarbled || text.includes(UTF16_RECORD)) faults.encoding.push(line);
    else if (stored.ok) {
      records.push({ line, stored: stored.value });
      settleTorn(text);
    } else torn.push({ line, start: text.replace(/(?<=.)\uFFFD$/, '') });
  }

  for (let start = 0; start < bytes.length;) {
    const found = bytes.indexOf(LINE_FEED, start);
    const raw = bytes.subarray(start, found < 0 ? bytes.length : found);
    const strict = decodeStrictUtf8(raw);
    start += raw.length + 1;
    lines.count++;
    for (const text of GAME_LINES.split(strict ?? decodeText(raw))) {
      if (text !== '\0') readPiece(text, lines.count, strict !== null);
    }
    yield;
  }
  settleTorn('');
  return lines;
}

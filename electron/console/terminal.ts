import { createInterface } from 'node:readline';
import type { Writable } from 'node:stream';
import { isatty } from 'node:tty';
import { describeCause, errorCode } from '../storage/disk.ts';
import { EXIT } from './exit.ts';

/** Each string is one line, and is made printable here, the only way out to the terminal. */
export interface Terminal {
  /** Takes them no faster than they are read. With an empty `between`, they make one line. */
  print(lines: Iterable<string>, between?: string): Promise<void>;
  warn(lines: readonly string[]): void;
  /** Absent where nobody is there to answer. Gives undefined once the input has ended. */
  readonly ask?: (question: string) => Promise<string | undefined>;
}

const CHUNK_LENGTH = 1 << 16;
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** Writes each control as its JSON escape, which leaves a line of JSON meaning the same. */
export function printable(line: string): string {
  return line.replace(
    UNPRINTABLE,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function writeLines(stream: Writable, lines: readonly string[]): void {
  if (lines.length > 0) stream.write(`${lines.map(printable).join('\n')}\n`);
}

/** Holds one chunk at a time, and stops at the first that the stream does not take. */
async function streamLines(
  stream: Writable,
  lines: Iterable<string>,
  between = '\n',
): Promise<void> {
  const fails = (text: string): Promise<unknown> =>
    new Promise((resolve) => stream.write(text, resolve));
  let chunk: string | undefined;
  for (const line of lines) {
    chunk = (chunk === undefined ? '' : chunk + between) + printable(line);
    if (chunk.length < CHUNK_LENGTH) continue;
    if (await fails(chunk)) return;
    chunk = '';
  }
  if (chunk === undefined || (await fails(chunk))) return;
  // Node says nothing when a file takes only part of a write, but the next write fails.
  stream.write('\n');
}

/** A stream tells of an error only after the write's callback. */
function flush(stream: Writable): Promise<void> {
  return new Promise((resolve) => stream.write('', () => setImmediate(resolve)));
}

/** Lends the process's own terminal, and gives the exit status once all that was written has left. */
export async function withProcessTerminal(
  use: (terminal: Terminal) => Promise<number>,
  { stdout, stderr }: Readonly<Record<'stdout' | 'stderr', Writable>> = process,
): Promise<number> {
  const faults: Error[] = [];
  stdout.on('error', (error) => {
    // A reader such as `head` may close the pipe early, which is no fault.
    if (errorCode(error) !== 'EPIPE') faults.push(error);
  });
  stderr.on('error', () => undefined);
  let input: { answers: AsyncIterator<string, undefined>; close(): void } | undefined;

  async function ask(question: string): Promise<string | undefined> {
    if (!input) {
      const reader = createInterface({ input: process.stdin, terminal: false });
      input = { answers: reader[Symbol.asyncIterator](), close: reader.close.bind(reader) };
    }
    stderr.write(printable(question));
    return (await input.answers.next()).value;
  }

  try {
    const status = await use({
      print: streamLines.bind(undefined, stdout),
      warn: writeLines.bind(undefined, stderr),
      ask: isatty(0) ? ask : undefined,
    });
    await flush(stdout);
    const [fault] = faults;
    if (!fault) return status;
    writeLines(stderr, [
      `hero-arena: The answer could not be written: ${describeCause(fault).message}.`,
    ]);
    return EXIT.fault;
  } finally {
    input?.close();
    await flush(stderr);
  }
}

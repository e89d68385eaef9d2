import { createInterface } from 'node:readline';
import { isatty } from 'node:tty';

/** Each string is one line, and is made printable here, the only way out to the terminal. */
export interface Terminal {
  print(lines: readonly string[]): void;
  warn(lines: readonly string[]): void;
  /** Absent where nobody is there to answer. Gives undefined once the input has ended. */
  readonly ask?: (question: string) => Promise<string | undefined>;
}

const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** Writes each control as its JSON escape, which leaves a line of JSON meaning the same. */
export function printable(line: string): string {
  return line.replace(
    UNPRINTABLE,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function writeLines(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  stream.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

function flush(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write('', resolve));
}

/** Lends the process's own terminal, and resolves once all that was written has left. */
export async function withProcessTerminal<Value>(
  use: (terminal: Terminal) => Promise<Value>,
): Promise<Value> {
  const { stdout, stderr } = process;
  for (const stream of [stdout, stderr]) {
    // A reader such as `head` may close the pipe early, which is no fault.
    stream.on('error', () => undefined);
  }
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
    return await use({
      print: writeLines.bind(undefined, stdout),
      warn: writeLines.bind(undefined, stderr),
      ask: isatty(0) ? ask : undefined,
    });
  } finally {
    input?.close();
    await Promise.all([flush(stdout), flush(stderr)]);
  }
}

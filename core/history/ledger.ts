import { notice, type Notice } from '../shared/result.ts';
import { MAX_LOG_LINE_BYTES } from './limits.ts';
import { createSummaryReader, type MatchSummary } from './summary.ts';
import { splitRecords } from './syntax.ts';

/** Where a match stands in the file. */
export interface MatchPlace {
  /** The byte at which its line starts, plus `piece`. */
  readonly id: number;
  /** Its place among the pieces of its line, which is 0 unless two logs were joined there. */
  readonly piece: number;
}

export interface ListedMatch extends MatchSummary, MatchPlace {}

export interface LogProblem {
  readonly line: number;
  readonly cause: Notice;
  /** The start of the text, safe to show. */
  readonly excerpt: string;
}

const MAX_LISTED_PROBLEMS = 1000;
const EXCERPT_LENGTH = 400;

/** Keeps account of a log's lines, as far as they have been read, and hands on each match. */
export class Ledger {
  /** The first of the lines that cannot be read. */
  problems: LogProblem[] = [];
  unreadable = 0;
  lines = 0;
  matches = 0;
  readonly #read = createSummaryReader();

  constructor(private readonly take: (match: ListedMatch) => void) {}

  /** For a line that was read the quick way. */
  addUsualLine(match: ListedMatch): void {
    this.lines++;
    this.matches++;
    this.take(match);
  }

  /** `text` is undefined for a line past the limit. */
  addLine(text: string | undefined, start: number): void {
    this.lines++;
    if (text === undefined) {
      this.#addProblem(notice('log-line-long', { limit: MAX_LOG_LINE_BYTES }), '');
      return;
    }
    if (text === '' || this.#addMatch(text, start, 0) === undefined) return;
    const faults = splitRecords(text).flatMap((piece, index) => {
      const cause = this.#addMatch(piece, start, index);
      return cause === undefined ? [] : [{ cause, piece }];
    });
    if (faults[0]) this.#addProblem(faults[0].cause, faults[0].piece);
  }

  /** Takes back the complaint about an unreadable line that has turned out to cost nothing. */
  forgive(line: number): void {
    this.unreadable--;
    this.problems = this.problems.filter((problem) => problem.line !== line);
  }

  /** A ledger to add lines to that may yet change, leaving this one as it is. */
  copy(take: (match: ListedMatch) => void): Ledger {
    const copy = new Ledger(take);
    copy.problems = [...this.problems];
    copy.unreadable = this.unreadable;
    copy.lines = this.lines;
    return copy;
  }

  /** Gives the cause if the text is no match. */
  #addMatch(text: string, start: number, piece: number): Notice | undefined {
    const summary = this.#read(text);
    if (!summary.ok) return summary.error;
    this.matches++;
    this.take({ id: start + piece, piece, ...summary.value });
    return undefined;
  }

  #addProblem(cause: Notice, text: string): void {
    if (++this.unreadable > MAX_LISTED_PROBLEMS) return;
    const shown = Array.from(text.trim()).slice(0, EXCERPT_LENGTH).join('');
    const excerpt = shown.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, '\uFFFD');
    this.problems.push({ line: this.lines, cause, excerpt });
  }
}

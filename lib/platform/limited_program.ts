import { decodeText, encodeText } from "../text/mod.ts";
import {
  endProgram,
  startProgram,
  type Surroundings,
} from "./child_process.ts";
import { fairNow, READING_INTERVAL_MS } from "./fair_clock.ts";
import { exit, onStop } from "./process.ts";
import { concatBytes } from "./read_file.ts";

/**
 * How long to wait for more output after a program ends. One of its children
 * may still hold the pipe open.
 */
const DRAIN_MS = 400;
/** How long a program has to end after it was asked to. */
const GRACE_MS = 5000;
const INTERRUPTED = 130;

/** What a program may use before it is ended. Times are on the fair clock. */
export interface Limits {
  /** The longest time that it may go without printing anything. */
  readonly silentMs: number;
  readonly totalMs: number;
  /** The most that it may print on each of its two outputs. */
  readonly bytes: number;
}

/** What a program printed in answer to some input. */
export interface ProgramAnswer {
  readonly output: string;
  readonly errors: string;
  /** The limit at which it was ended, if it did not end by itself. */
  readonly limit?: "time" | "output";
  /** The time to its last output, or to its own end. */
  readonly activeMs: number;
}

/** What a program printed, and how it ended. */
export interface Finished extends ProgramAnswer {
  readonly code: number;
  readonly signal?: string;
}

/** How an answer ends, if the program goes on running after it. */
export interface AnswerEnding {
  /** The ASCII text that ends the answer, on both outputs. */
  readonly endMark: string;
  /** At a limit, first close its input, and let it end by itself. */
  readonly endsGently?: boolean;
}

let exitsOnStop = false;

/** A running program, which is ended when an answer passes a limit. */
export class LimitedProgram {
  readonly #child: Deno.ChildProcess;
  readonly #writer: WritableStreamDefaultWriter<Uint8Array>;
  readonly #readers: ReadableStreamDefaultReader<Uint8Array>[];
  /** This is settled when the program has ended and its output is closed. */
  readonly status: Promise<Deno.CommandStatus>;
  #hasEnded = false;
  #drainTimer?: ReturnType<typeof setTimeout>;

  constructor(command: readonly string[], surroundings?: Surroundings) {
    if (!exitsOnStop) onStop(() => exit(INTERRUPTED));
    exitsOnStop = true;
    const child = this.#child = startProgram(command, surroundings);
    this.#writer = child.stdin.getWriter();
    this.#readers = [child.stdout.getReader(), child.stderr.getReader()];
    this.status = child.status.then((status) => {
      this.#hasEnded = true;
      endProgram(child, true);
      this.#closeOutputAt(fairNow() + DRAIN_MS);
      return status;
    });
  }

  /**
   * Sends `input` and reads the answer. Without an `ending`, the input is then
   * closed, and the answer lasts until the program ends.
   */
  async ask(
    input: string,
    limits: Limits,
    ending?: AnswerEnding,
  ): Promise<ProgramAnswer> {
    const start = fairNow();
    let limit: ProgramAnswer["limit"], activeMs = 0, graceEndMs = Infinity;
    const stopAt = (reached: ProgramAnswer["limit"]): void => {
      if (limit) return;
      limit = reached;
      if (!ending?.endsGently) return endProgram(this.#child);
      graceEndMs = fairNow() - start + GRACE_MS;
      this.#closeInput();
    };
    const watch = setInterval(() => {
      const ms = fairNow() - start;
      if (ms >= graceEndMs) endProgram(this.#child);
      const dueMs = Math.min(activeMs + limits.silentMs, limits.totalMs);
      if (ms >= dueMs && !this.#hasEnded) stopAt("time");
    }, READING_INTERVAL_MS);

    // A program may end, or close its input, before it has read all of it.
    this.#writer.write(encodeText(input)).catch(() => {});
    if (!ending) this.#closeInput();
    const [output, errors] = await Promise.all(
      this.#readers.map((reader) =>
        readAnswer(reader, limits.bytes, ending?.endMark, (isTooLong) => {
          if (!limit) activeMs = fairNow() - start;
          if (isTooLong) stopAt("output");
        })
      ),
    );
    if (!ending || limit) {
      this.#closeInput();
      await this.status;
    }
    clearInterval(watch);
    if (!limit) activeMs = fairNow() - start;
    return { output, errors, limit, activeMs };
  }

  /** Ends the program and its children. The caller must always do this. */
  async end(): Promise<void> {
    endProgram(this.#child);
    this.#closeInput();
    await this.status;
    this.#closeOutputAt(0);
  }

  #closeInput(): void {
    this.#writer.close().catch(() => {});
  }

  #closeOutputAt(fairMs: number): void {
    clearTimeout(this.#drainTimer);
    if (fairNow() >= fairMs) {
      for (const reader of this.#readers) reader.cancel().catch(() => {});
    } else {
      const again = (): void => this.#closeOutputAt(fairMs);
      this.#drainTimer = setTimeout(again, READING_INTERVAL_MS);
    }
  }
}

/** Reads up to the end mark, or to the end, and keeps at most `maxBytes`. */
async function readAnswer(
  reader: ReadableStreamDefaultReader<Uint8Array>,
  maxBytes: number,
  endMark: string | undefined,
  onOutput: (isTooLong: boolean) => void,
): Promise<string> {
  const chunks: Uint8Array[] = [];
  const byteByByte = new TextDecoder("latin1");
  let size = 0, recent = "";
  for (let hasMark = false; !hasMark;) {
    const { value } = await reader.read();
    if (!value) break;
    if (size < maxBytes) chunks.push(value);
    size += value.length;
    if (endMark) {
      // The mark may be split between two chunks.
      recent = recent.slice(-endMark.length) + byteByByte.decode(value);
      hasMark = recent.includes(endMark);
      if (hasMark) size -= recent.length - recent.indexOf(endMark);
    }
    onOutput(size > maxBytes);
  }
  return decodeText(concatBytes(chunks).subarray(0, Math.min(size, maxBytes)));
}

/**
 * Gives a program all its input at once, and runs it until it ends or reaches a
 * limit.
 */
export async function runToEnd(
  command: readonly string[],
  input: string,
  limits: Limits,
  surroundings?: Surroundings,
): Promise<Finished> {
  const program = new LimitedProgram(command, surroundings);
  const answer = await program.ask(input, limits);
  await program.end();
  const { code, signal } = await program.status;
  return { ...answer, code, signal: signal ?? undefined };
}

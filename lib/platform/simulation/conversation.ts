import { InputError } from "../../board/mod.ts";
import { encodeText } from "../../text/mod.ts";
import { endProgram, startProgram } from "../child_process.ts";
import { LineReader } from "../lines.ts";
import { now, pause } from "../process.ts";

/** A program that did not answer: it ended, was late, or never ended its line. */
export class NoAnswer extends InputError {}

/** A program that ended, or closed its output, instead of answering. */
export class HungUp extends NoAnswer {}

/** How long a program that has closed its output gets to give its exit code. */
const EXIT_MS = 200;
/** How long a program gets to end by itself once its input has ended. */
const FAREWELL_MS = 1000;
/**
 * Reading a flood of lines never waits, so we pause this often to let timers
 * and signals run.
 */
const BUSY_MS = 10;

/** A program that is sent a line and answers a line, again and again. */
export class Conversation {
  readonly #child: Deno.ChildProcess;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #output: LineReader;
  readonly #errorsRead: Promise<void>;
  #waiting?: { readonly due: number; readonly giveUp: () => void };
  #hasAnswered = false;
  #timer?: ReturnType<typeof setTimeout>;

  /** Starts the program. `onError` gets each line of its standard error. */
  constructor(
    command: readonly string[],
    private readonly timeoutMs: number,
    onError: (line: string) => void,
  ) {
    this.#child = startProgram(command);
    this.#input = this.#child.stdin.getWriter();
    this.#output = linesOf(this.#child.stdout);
    this.#errorsRead = passOn(linesOf(this.#child.stderr), onError);
    this.#watch();
  }

  /**
   * Sends a question, and returns the next line that is not empty. After a
   * `NoAnswer`, only `end` may be called.
   */
  ask(question: string): Promise<string> {
    // A program that has stopped reading shows that by not answering.
    this.#input.write(encodeText(question)).catch(() => {});
    return new Promise<string>((resolve, reject) => {
      this.#waiting = {
        due: now() + this.timeoutMs,
        giveUp: () => reject(this.#late()),
      };
      this.#answer().then(resolve, reject);
    });
  }

  /** Closes the program's input, and gives it a moment to finish its output. */
  async close(): Promise<void> {
    this.#input.close().catch(() => {});
    await this.#exitWithin(FAREWELL_MS);
    this.end();
  }

  /** Ends the program and its children. */
  end(): void {
    clearTimeout(this.#timer);
    endProgram(this.#child);
  }

  async #answer(): Promise<string> {
    try {
      for (let line; (line = await this.#output.readLine()) !== null;) {
        if (/\S/.test(line)) {
          this.#hasAnswered = true;
          return line;
        }
        // Check the time here too, because endless empty lines would stop the
        // timer from running.
        if (now() > this.#waiting!.due) throw this.#late();
      }
    } catch (error) {
      throw new NoAnswer((error as Error).message);
    } finally {
      this.#waiting = undefined;
    }
    const status = await this.#exitWithin(EXIT_MS);
    const how = !status
      ? "closed its output"
      : `ended with ${status.signal ?? `exit code ${status.code}`}`;
    throw new HungUp(`it ${how}, and gave no answer`);
  }

  #late(): NoAnswer {
    const hint = this.#hasAnswered
      ? ""
      : " (end each answer with a newline, and flush the output)";
    return new NoAnswer(
      `it gave no answer within ${this.timeoutMs / 1000} s${hint}`,
    );
  }

  #exitWithin(ms: number): Promise<Deno.CommandStatus | void> {
    let timer: ReturnType<typeof setTimeout>;
    return Promise.race([
      this.#errorsRead.then(() => this.#child.status),
      new Promise<void>((resolve) => timer = setTimeout(resolve, ms)),
    ]).finally(() => clearTimeout(timer));
  }

  /** One timer serves every question, since setting one costs as much as a move. */
  #watch(): void {
    const left = this.#waiting ? this.#waiting.due - now() : this.timeoutMs;
    if (left <= 0) this.#waiting!.giveUp();
    else this.#timer = setTimeout(() => this.#watch(), left);
  }
}

/**
 * This reuses one buffer, because a new one for each read would double the cost
 * of a move.
 */
function linesOf(stream: ReadableStream<Uint8Array>): LineReader {
  const reader = stream.getReader({ mode: "byob" });
  let buffer = new ArrayBuffer(64 * 1024);
  return new LineReader(async () => {
    const { done, value } = await reader.read(new Uint8Array(buffer));
    if (done) return null;
    buffer = value.buffer;
    return value;
  });
}

async function passOn(
  lines: LineReader,
  onLine: (line: string) => void,
): Promise<void> {
  for (let paused = now();;) {
    const line = await lines.readLine().catch((error) => `(${error.message})`);
    if (line === null) return;
    onLine(line);
    if (now() - paused < BUSY_MS) continue;
    await pause();
    paused = now();
  }
}

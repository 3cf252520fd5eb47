import type { Size } from "../board/mod.ts";
import { encodeText } from "../text/mod.ts";
import type { Terminal } from "../ui/mod.ts";
import { isDumbTerminal } from "./environment.ts";
import { LineReader } from "./lines.ts";

/** The program that was reading our output has ended, so we stop quietly. */
export class OutputClosed extends Error {}

/** Standard output or standard error. */
export interface Output {
  readonly isTerminal: boolean;
  readonly colour: boolean;
  write(data: string | Uint8Array): void;
}

/** Writes every byte, since one call may take only some of them. */
export function writeAll(
  sink: { writeSync(bytes: Uint8Array): number },
  bytes: Uint8Array,
): void {
  for (let done = 0; done < bytes.length;) {
    try {
      done += sink.writeSync(bytes.subarray(done));
    } catch (error) {
      // A parent process may hand over a pipe that does not block when full.
      if (!(error instanceof Deno.errors.WouldBlock)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function outputTo(stream: typeof Deno.stdout): Output {
  const isTerminal = stream.isTerminal();
  return {
    isTerminal,
    colour: isTerminal && !Deno.noColor && !isDumbTerminal(),
    write(data: string | Uint8Array): void {
      try {
        writeAll(stream, typeof data === "string" ? encodeText(data) : data);
      } catch (error) {
        const isClosed = isTerminal ||
          error instanceof Deno.errors.BrokenPipe ||
          error instanceof Deno.errors.ConnectionReset;
        throw isClosed ? new OutputClosed() : error;
      }
    },
  };
}

export const stdout: Output = outputTo(Deno.stdout);
export const stderr: Output = outputTo(Deno.stderr);

const inputBuffer = new Uint8Array(64 * 1024);

async function readBytes(): Promise<Uint8Array | null> {
  try {
    const count = await Deno.stdin.read(inputBuffer);
    return count === null ? null : inputBuffer.slice(0, count);
  } catch (error) {
    // Reading from a terminal that has been closed fails instead of ending.
    if (stdin.isTerminal) return null;
    throw error;
  }
}

const lines = new LineReader(readBytes);

/**
 * A read that is waiting cannot be cancelled, so the whole program shares one
 * reader.
 */
export const stdin = {
  isTerminal: Deno.stdin.isTerminal(),
  readBytes,
  readLine: (): Promise<string | null> => lines.readLine(),
};

export const terminal: Terminal = {
  colour: stdout.colour,
  width: () => windowSize()?.cols,
  write: stdout.write,
  readLine: stdin.readLine,
};

/** The terminal's size in characters, or undefined if that is not known. */
export function windowSize(): Size | undefined {
  if (!stdout.isTerminal) return undefined;
  try {
    const { rows, columns } = Deno.consoleSize();
    return rows && columns ? { rows, cols: columns } : undefined;
  } catch {
    return undefined;
  }
}

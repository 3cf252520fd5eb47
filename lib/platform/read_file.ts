import { InputError } from "../board/mod.ts";
import { MAX_INPUT_BYTES } from "../text/mod.ts";
import { fileError, folderError } from "./file_errors.ts";
import { LineReader } from "./lines.ts";
import { stdin } from "./stdio.ts";

/** The name that messages use for a path. */
export function inputName(path: string): string {
  return path === "-" ? "standard input" : path;
}

/**
 * The pieces are small so that their lines are freed early and the heap stays
 * small.
 */
const PIECE_BYTES = 8 * 1024;
/**
 * Each look decodes everything read so far, so the number of looks is limited.
 */
const MAX_LOOKS = 8;

/** An open file, or standard input for `-`. */
export class InputFile {
  readonly name: string;
  /**
   * Whether the file could not be read. Bad content does not count as a
   * failure.
   */
  hasFailed = false;
  readonly #file?: Deno.FsFile;
  #peeked: Uint8Array = new Uint8Array();
  #hasEnded = false;

  constructor(readonly path: string) {
    this.name = inputName(path);
    try {
      if (path !== "-") this.#file = Deno.openSync(path);
    } catch (error) {
      throw this.#failure(error);
    }
  }

  /**
   * Returns the start of the file without using it up, so `lines` still gives
   * it. It reads until the file ends, the size limit is passed, or `isEnough`
   * is true. A second call reads further. The size is counted while reading,
   * because a pipe has no size to ask for.
   */
  async peek(isEnough?: (head: Uint8Array) => boolean): Promise<Uint8Array> {
    const chunks = [this.#peeked];
    let size = this.#peeked.length, looks = 0;
    for (let chunk: Uint8Array | null = this.#peeked; chunk;) {
      const endsLine: boolean = chunk.includes(10) || chunk.includes(13);
      const isDone: boolean | undefined = size > MAX_INPUT_BYTES ||
        (endsLine && looks++ < MAX_LOOKS && isEnough?.(concatBytes(chunks)));
      chunk = isDone ? null : await this.#read();
      if (chunk) chunks.push(chunk);
      size += chunk?.length ?? 0;
    }
    return this.#peeked = concatBytes(chunks);
  }

  /** Whether `peek` stopped at the size limit. */
  get isPastLimit(): boolean {
    return this.#peeked.length > MAX_INPUT_BYTES;
  }

  checkLimit(): void {
    if (!this.isPastLimit) return;
    throw new InputError(
      `${this.name}: this is larger than the limit of 16 MiB`,
    );
  }

  lines(): LineReader {
    let rest: Uint8Array | null = this.#peeked;
    return new LineReader(async () => {
      if (rest?.length === 0) rest = await this.#read();
      const piece = rest?.subarray(0, PIECE_BYTES) ?? null;
      rest &&= rest.subarray(PIECE_BYTES);
      return piece;
    });
  }

  [Symbol.dispose](): void {
    this.#file?.[Symbol.dispose]();
  }

  async #read(): Promise<Uint8Array | null> {
    // Reading a terminal again after its end would wait for more input.
    if (this.#hasEnded) return null;
    try {
      const chunk = this.#file
        ? readChunk(this.#file)
        : await stdin.readBytes();
      this.#hasEnded = chunk === null;
      return chunk;
    } catch (error) {
      throw this.#failure(error);
    }
  }

  #failure(error: unknown): InputError {
    this.hasFailed = true;
    // Systems differ in the error that a folder gives, so look at the path.
    if (lookAt(this.path)?.isDirectory) return folderError(this.path);
    return fileError(error, this.name, "read");
  }
}

/** The bytes of a file, or of standard input for `-`, within the size limit. */
export async function readInput(path: string): Promise<Uint8Array> {
  using input = new InputFile(path);
  const bytes = await input.peek();
  input.checkLimit();
  return bytes;
}

/** The next bytes of an open file, or null at its end. */
export function readChunk(file: Deno.FsFile): Uint8Array | null {
  const buffer = new Uint8Array(64 * 1024);
  const count = file.readSync(buffer);
  return count === null ? null : buffer.subarray(0, count);
}

export function concatBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((sum, c) => sum + c.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

export function isGranted(name: "read" | "write", path: string): boolean {
  return Deno.permissions.querySync({ name, path }).state === "granted";
}

/** What is at a path, if that can be seen without asking for a permission. */
export function lookAt(path: string): Deno.FileInfo | undefined {
  try {
    return isGranted("read", path) ? Deno.statSync(path) : undefined;
  } catch {
    return undefined;
  }
}

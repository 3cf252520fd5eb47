import { ensureDirSync } from "@std/fs/ensure-dir";
import { encodeText } from "../text/mod.ts";
import { fileError } from "./file_errors.ts";
import { onSignal } from "./process.ts";
import { isGranted } from "./read_file.ts";
import { writeAll } from "./stdio.ts";

/**
 * Replaces a file's content, and needs permission to write only that one file.
 * So it cannot use a temporary file. Instead it first writes the part that
 * needs new space: if the disk is full, that fails before any old byte has
 * changed.
 */
export function writeFile(path: string, bytes: Uint8Array): void {
  try {
    using file = openForWriting(path);
    const oldSize = sizeOf(file);
    if (oldSize === undefined) return writeAll(file, bytes);
    try {
      writeAll(file, bytes.subarray(oldSize));
    } catch (error) {
      truncate(file, oldSize);
      if (oldSize === 0) removeEmpty(path, file);
      throw error;
    }
    file.seekSync(0, Deno.SeekMode.Start);
    writeAll(file, bytes.subarray(0, oldSize));
    if (oldSize > bytes.length) file.truncateSync(bytes.length);
  } catch (error) {
    throw fileError(error, path, "write");
  }
}

let hearsSizeLimit = false;

type Chunks = AsyncIterable<Uint8Array>;

/**
 * Up to this much content is collected in memory before the file is touched.
 */
const HELD_BYTES = 4 * 1024 * 1024;

/**
 * Works like `writeFile` for content of any length, which may fail part of the
 * way through. Long content replaces an old file through a temporary file. If
 * that is not permitted, the content is made once without being written, to see
 * that it does not fail, and is then made `again` and written.
 */
export async function writeChunks(
  path: string,
  chunks: Chunks,
  again?: () => Chunks,
): Promise<void> {
  const blocks = inBlocks(chunks);
  const first = (await blocks.next()).value!;
  if (first.length < HELD_BYTES) return writeFile(path, first);
  async function* all(): Chunks {
    yield first;
    yield* blocks;
  }
  try {
    using file = openForWriting(path);
    if (!sizeOf(file)) {
      return await fill(file, all()).catch((error) => {
        removeEmpty(path, file);
        throw error;
      });
    }
    const temporary = `${path}.${Deno.pid}.part`;
    const mayRename = [path, temporary].every((name) =>
      isGranted("read", name) && isGranted("write", name)
    );
    if (mayRename || !again) {
      file.close();
      return await replace(path, temporary, all());
    }
    for await (const _ of blocks);
    file.truncateSync(0);
    file.seekSync(0, Deno.SeekMode.Start);
    await fill(file, inBlocks(again()));
  } catch (error) {
    throw fileError(error, path, "write");
  }
}

/**
 * Only the last block is short. The blocks share one buffer, so use each before
 * asking for the next.
 */
async function* inBlocks(chunks: Chunks): AsyncGenerator<Uint8Array> {
  const block = new Uint8Array(HELD_BYTES);
  let size = 0;
  for await (let chunk of chunks) {
    while (size + chunk.length >= HELD_BYTES) {
      block.set(chunk.subarray(0, HELD_BYTES - size), size);
      chunk = chunk.subarray(HELD_BYTES - size);
      size = 0;
      yield block;
    }
    block.set(chunk, size);
    size += chunk.length;
  }
  yield block.subarray(0, size);
}

/** Writes into an empty file, and empties it again if the writing fails. */
async function fill(file: Deno.FsFile, blocks: Chunks): Promise<void> {
  try {
    for await (const block of blocks) writeAll(file, block);
  } catch (error) {
    truncate(file, 0);
    throw error;
  }
}

async function replace(
  path: string,
  temporary: string,
  blocks: Chunks,
): Promise<void> {
  const file = openForWriting(temporary);
  try {
    await fill(file, blocks).finally(() => file.close());
    Deno.renameSync(temporary, path);
  } catch (error) {
    Deno.removeSync(temporary);
    throw error;
  }
}

function openForWriting(path: string): Deno.FsFile {
  // Without this listener, passing a file-size limit would end the program with
  // no message.
  hearsSizeLimit ||= onSignal("SIGXFSZ", () => {});
  const open = (): Deno.FsFile =>
    Deno.openSync(path, { write: true, create: true });
  try {
    return open();
  } catch (error) {
    const folder = /^(.+)[\\/]/.exec(path)?.[1];
    if (!(error instanceof Deno.errors.NotFound) || !folder) throw error;
    ensureDirSync(folder);
    return open();
  }
}

/** Seeks to the end and gives the size, or undefined for a pipe. */
function sizeOf(file: Deno.FsFile): number | undefined {
  try {
    return file.seekSync(0, Deno.SeekMode.End);
  } catch {
    return undefined;
  }
}

/** Shortens a file. It does nothing to a pipe or a device. */
function truncate(file: Deno.FsFile, size: number): void {
  try {
    file.truncateSync(size);
  } catch {
    // A pipe or a device has no length. Asking first would need permission to read.
  }
}

/** After a failed write, an empty file could be mistaken for a result. */
function removeEmpty(path: string, file: Deno.FsFile): void {
  try {
    // This fails for a device, which must stay.
    file.truncateSync(0);
    Deno.removeSync(path);
  } catch {
    // The failed write is the error to report.
  }
}

/**
 * A file that grows as results arrive, so that a stopped run keeps them. It is
 * opened at once, so that a bad path is reported early, but its old content is
 * only erased at the first write.
 */
export class LogFile implements Disposable {
  readonly #file: Deno.FsFile;
  #isFresh = true;

  constructor(private readonly path: string) {
    this.#file = this.#attempt(() => openForWriting(path));
  }

  write(text: string): void {
    this.#attempt(() => {
      if (this.#isFresh) truncate(this.#file, 0);
      this.#isFresh = false;
      writeAll(this.#file, encodeText(text));
    });
  }

  [Symbol.dispose](): void {
    this.#file.close();
  }

  #attempt<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw fileError(error, this.path, "write");
    }
  }
}

import { InputError } from "../board/errors.ts";
import { MAX_INPUT_BYTES } from "../formats/text.ts";
import { fileError, folderError } from "./file_errors.ts";
import type { ByteSource } from "./lines.ts";
import { stdin } from "./stdio.ts";

/** A path as messages name it. */
export function inputName(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** The bytes of a file, or of standard input for `-`, within the size limit. */
export async function readInput(path: string): Promise<Uint8Array> {
  try {
    if (path === "-") return await readLimited(stdin.readBytes, path);
    using file = Deno.openSync(path);
    return await readLimited(() => Promise.resolve(readChunk(file)), path);
  } catch (error) {
    // Systems differ in the error that a folder gives, so look at the path.
    if (lookAt(path)?.isDirectory) throw folderError(path);
    throw fileError(error, inputName(path), "read");
  }
}

/** The next bytes of an open file, or null at its end. */
export function readChunk(file: Deno.FsFile): Uint8Array | null {
  const buffer = new Uint8Array(64 * 1024);
  const count = file.readSync(buffer);
  return count === null ? null : buffer.subarray(0, count);
}

/** Counts while it reads, since a pipe or a device has no size to ask for. */
async function readLimited(
  source: ByteSource,
  path: string,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let chunk; (chunk = await source()) !== null;) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_INPUT_BYTES) {
      throw new InputError(
        `${inputName(path)}: larger than the limit of 16 MiB`,
      );
    }
  }
  return concatBytes(chunks);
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

/** What is at a path, if that can be seen without asking for a permission. */
export function lookAt(path: string): Deno.FileInfo | undefined {
  try {
    const { state } = Deno.permissions.querySync({ name: "read", path });
    return state === "granted" ? Deno.statSync(path) : undefined;
  } catch {
    return undefined;
  }
}

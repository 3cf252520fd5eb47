import { ensureDirSync } from "@std/fs/ensure-dir";
import { fileError } from "./file_errors.ts";
import { writeAll } from "./stdio.ts";

/**
 * Replaces a file's content, with no permission but to write that one file.
 * That rules out a temporary file, so the part that needs new space goes
 * first: a full disk then fails before any old byte has changed.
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
      throw error;
    }
    file.seekSync(0, Deno.SeekMode.Start);
    writeAll(file, bytes.subarray(0, oldSize));
    if (oldSize > bytes.length) file.truncateSync(bytes.length);
  } catch (error) {
    throw fileError(error, path, "write");
  }
}

function openForWriting(path: string): Deno.FsFile {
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

function truncate(file: Deno.FsFile, size: number): void {
  try {
    file.truncateSync(size);
  } catch {
    // A device has no length, and the failed write is the error to report.
  }
}

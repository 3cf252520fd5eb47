// The file operations that only the marking of a class needs.

import { fileError, folderError } from "./file_errors.ts";
import { IS_WINDOWS, type Listed } from "./folders.ts";
import { lookAt } from "./read_file.ts";

/**
 * The entries that `listFolder` leaves out because they cannot be opened. Deno
 * cannot open a name that is not UTF-8, and shows U+FFFD for its bad bytes.
 */
export function listUnopenable(folder: string, withLinks = false): Listed[] {
  try {
    return [...Deno.readDirSync(folder)]
      .filter(({ name, isSymlink }) =>
        (withLinks || !isSymlink) && !lookAt(`${folder}/${name}`)
      )
      .map(({ name, isFile }) => ({
        name,
        isFolder: !isFile,
        isExecutable: false,
      }));
  } catch (error) {
    throw fileError(error, folder, "read");
  }
}

/** Reads `length` bytes from `start`, or fewer if the file ends first. */
export function readPart(
  path: string,
  start: number,
  length: number,
): Uint8Array {
  try {
    using file = Deno.openSync(path);
    file.seekSync(start, Deno.SeekMode.Start);
    const bytes = new Uint8Array(length);
    let size = 0;
    while (size < length) {
      const count = file.readSync(bytes.subarray(size));
      if (!count) break;
      size += count;
    }
    return bytes.subarray(0, size);
  } catch (error) {
    throw fileError(error, path, "read");
  }
}

export function makeExecutable(path: string): void {
  if (!IS_WINDOWS) Deno.chmodSync(path, 0o755);
}

/**
 * Throws if something is at `path` that cannot be replaced, such as a file that
 * is open in Excel. It changes nothing.
 */
export function checkWritable(path: string): void {
  const found = lookAt(path);
  if (found?.isDirectory) throw folderError(path);
  try {
    if (found) Deno.openSync(path, { write: true }).close();
  } catch (error) {
    throw fileError(error, path, "write");
  }
}

/** Removes `path` inside `folder`, and the folders between that become empty. */
export function removeFile(folder: string, path: string): void {
  const names = path.split("/");
  try {
    do Deno.removeSync([folder, ...names].join("/")); while (
      names.pop() && names.length > 0 && isEmpty([folder, ...names])
    );
  } catch (error) {
    throw fileError(error, `${folder}/${path}`, "write");
  }
}

const isEmpty = (names: string[]): boolean =>
  [...Deno.readDirSync(names.join("/"))].length === 0;

import { ensureDirSync } from "@std/fs/ensure-dir";
import { fileError } from "./file_errors.ts";
import { lookAt } from "./read_file.ts";

/** A file or a folder. */
export interface Listed {
  readonly name: string;
  readonly isFolder: boolean;
  readonly isExecutable: boolean;
}

export const IS_WINDOWS: boolean = Deno.build.os === "windows";

/**
 * Describes the file or folder at a path. Its name is the last part of the
 * path.
 */
export function describe(path: string): Listed | undefined {
  const info = lookAt(path);
  if (!info?.isFile && !info?.isDirectory) return undefined;
  return {
    name: /([^\\/]*)[\\/]*$/.exec(path)![1],
    isFolder: info.isDirectory,
    isExecutable: info.isFile && !IS_WINDOWS && ((info.mode ?? 0) & 0o111) > 0,
  };
}

/** The files and folders in a folder, by name. Links are followed on request. */
export function listFolder(folder: string, followsLinks = false): Listed[] {
  try {
    return [...Deno.readDirSync(folder)]
      .filter((entry) => followsLinks || !entry.isSymlink)
      .flatMap(({ name }) => {
        const found = describe(`${folder}/${name}`);
        return found ? [{ ...found, name }] : [];
      })
      .sort((a, b) => a.name < b.name ? -1 : 1);
  } catch (error) {
    throw fileError(error, folder, "read");
  }
}

export function copyFile(from: string, to: string): void {
  try {
    ensureDirSync(to.replace(/\/[^/]*$/, ""));
    Deno.copyFileSync(from, to);
  } catch (error) {
    throw fileError(error, from, "read");
  }
}

/** A path that means the same from any working folder. Links stay links. */
export function absolutePath(path: string, from: string = Deno.cwd()): string {
  const isAbsolute = IS_WINDOWS
    ? /^([a-z]:)?[\\/]/i.test(path)
    : path[0] === "/";
  return isAbsolute ? path : `${from}/${path.replace(/^\.[\\/]/, "")}`;
}

export function isSamePlace(one: string, other: string): boolean {
  return Boolean(lookAt(one) && lookAt(other)) &&
    Deno.realPathSync(one) === Deno.realPathSync(other);
}

const temporary = new Set<string>();

/**
 * Runs `work` in a new, empty folder, which is removed afterwards, even after
 * Ctrl+C.
 */
export async function inFreshFolder<T>(
  work: (folder: string) => Promise<T>,
): Promise<T> {
  let folder: string;
  try {
    folder = Deno.makeTempDirSync({ prefix: "mark-" });
  } catch (error) {
    throw fileError(error, "a temporary folder", "write");
  }
  addEventListener("unload", removeAll);
  temporary.add(folder);
  try {
    return await work(folder);
  } finally {
    // Windows keeps a folder locked for a moment after its program has ended.
    // Such a folder stays on the list, and we try again at the exit.
    await Deno.remove(folder, { recursive: true })
      .then(() => temporary.delete(folder), () => {});
  }
}

function removeAll(): void {
  for (const folder of temporary) {
    try {
      Deno.removeSync(folder, { recursive: true });
    } catch {
      // It is left to the system, which clears its temporary files.
    }
  }
}

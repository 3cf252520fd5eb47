import { ensureDirSync } from "@std/fs/ensure-dir";
import { InputError } from "../board/mod.ts";
import type { Folder } from "../session/mod.ts";
import { decodeText, encodeText } from "../text/mod.ts";
import { environment } from "./environment.ts";
import { fileError, permissionFlag } from "./file_errors.ts";
import { LineReader } from "./lines.ts";
import { lookAt, readChunk } from "./read_file.ts";
import { writeAll } from "./stdio.ts";

/**
 * Opens the folder that `--data` names, or the user's own. If a permission is
 * missing, it throws instead of letting Deno ask.
 */
export function openDataFolder(
  chosen: string | undefined,
  needsWrite: boolean,
): DataFolder {
  const path = chosen ?? userDataFolder();
  const missing = (needsWrite ? ["read", "write"] as const : ["read"] as const)
    .filter((name) =>
      Deno.permissions.querySync({ name, path }).state !== "granted"
    )
    .map((name) => permissionFlag(name, path));
  if (missing.length > 0) {
    throw new InputError(
      `no permission to use the data folder: run with ${missing.join(" ")}`,
    );
  }
  return new DataFolder(path);
}

export function userDataFolder(): string {
  const { os } = Deno.build;
  const home = environment("HOME");
  const base = os === "windows"
    ? environment("APPDATA")
    : environment("XDG_DATA_HOME") ??
      (home &&
        `${home}/${
          os === "darwin" ? "Library/Application Support" : ".local/share"
        }`);
  if (base) return `${base}${os === "windows" ? "\\" : "/"}minesweeper`;
  const variables = os === "windows" ? ["APPDATA"] : ["HOME", "XDG_DATA_HOME"];
  const { state } = Deno.permissions.querySync({
    name: "env",
    variable: variables[0],
  });
  throw new InputError(
    state === "granted"
      ? `cannot find the data folder, because ${
        variables[0]
      } is not set: run with --data DIR`
      : `no permission to look for the data folder: run with --allow-env=${variables.join()}, or with --data DIR`,
  );
}

/** FAT, which most USB sticks use, keeps file times in steps of two seconds. */
const COARSEST_FILE_TIME_MS = 2000;

export class DataFolder implements Folder {
  constructor(private readonly root: string) {}

  pathOf(name: string): string {
    return `${this.root}/${name}`;
  }

  read(name: string): string {
    return this.#use(
      name,
      "read",
      (path) => decodeText(Deno.readFileSync(path)),
    );
  }

  async *lines(name: string): AsyncIterable<string> {
    using file = this.#use(
      name,
      "read",
      (path) => unlessMissing(() => Deno.openSync(path)),
    );
    if (!file) return;
    lock(file, "shared");
    const reader = new LineReader(() =>
      Promise.resolve(this.#use(name, "read", () => readChunk(file)))
    );
    for (let line; (line = await reader.readLine()) !== null;) yield line;
  }

  replace(name: string, content: string | Uint8Array): void {
    this.#use(name, "write", (path) => {
      const temporary = `${path}.${Deno.pid}.tmp`;
      try {
        {
          using file = Deno.openSync(temporary, {
            write: true,
            create: true,
            truncate: true,
          });
          writeAll(
            file,
            typeof content === "string" ? encodeText(content) : content,
          );
          // Otherwise a power cut could keep the rename and lose the content.
          file.syncDataSync();
        }
        Deno.renameSync(temporary, path);
      } finally {
        unlessMissing(() => Deno.removeSync(temporary));
      }
    });
  }

  appendLine(name: string, line: string): void {
    this.#use(name, "write", (path) => {
      using file = Deno.openSync(path, {
        read: true,
        append: true,
        create: true,
      });
      // Appending alone is not atomic on network drives or under Wine.
      lock(file, "exclusive");
      // If a crash cut the last line short, start a new line so that this
      // one can still be read.
      const last = Uint8Array.of(10);
      const { size } = file.statSync();
      if (size > 0) {
        file.seekSync(-1, Deno.SeekMode.End);
        file.readSync(last);
      }
      try {
        writeAll(file, encodeText(`${last[0] === 10 ? "" : "\n"}${line}\n`));
      } catch (error) {
        // Half a line would be reported as damage at every later start.
        Deno.truncateSync(path, size);
        throw error;
      }
    });
  }

  remove(name: string): void {
    this.#use(
      name,
      "write",
      (path) => unlessMissing(() => Deno.removeSync(path)),
    );
  }

  has(name: string): boolean {
    return lookAt(this.pathOf(name)) !== undefined;
  }

  list(subfolder: string): string[] {
    return this.#newestFirst(subfolder).map(({ name }) => name);
  }

  makeNewest(name: string): void {
    const [newest] = this.#newestFirst(name.slice(0, name.lastIndexOf("/")));
    if (!newest || newest.name === name) return;
    const time = new Date(newest.time + COARSEST_FILE_TIME_MS);
    try {
      Deno.utimeSync(this.pathOf(name), time, time);
    } catch {
      // Some file systems refuse this. The file is written all the same.
    }
  }

  #newestFirst(subfolder: string): { name: string; time: number }[] {
    return this.#use(subfolder, "read", (path) => {
      const entries = unlessMissing(() => [...Deno.readDirSync(path)]) ?? [];
      return entries.filter(({ name }) => name.endsWith(".json"))
        .map(({ name }) => ({
          name: `${subfolder}/${name}`,
          time: unlessMissing(() =>
            Deno.statSync(`${path}/${name}`)
          )?.mtime?.getTime() ?? 0,
        }))
        .sort((a, b) => b.time - a.time || (a.name < b.name ? 1 : -1));
    });
  }

  #use<T>(
    name: string,
    access: "read" | "write",
    work: (path: string) => T,
  ): T {
    const path = this.pathOf(name);
    try {
      if (access === "write") {
        ensureDirSync(path.slice(0, path.lastIndexOf("/")));
      }
      return work(path);
    } catch (error) {
      throw fileError(error, path, access);
    }
  }
}

/** The lock lasts until the file is closed. */
function lock(file: Deno.FsFile, kind: "shared" | "exclusive"): void {
  try {
    file.lockSync(kind === "exclusive");
  } catch {
    // Some file systems have no locks. We can then only append without one.
  }
}

function unlessMissing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}

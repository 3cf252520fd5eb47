// The small scripts that start the installed bundles. `deno install` is not
// used, because its scripts always look for `deno` on the PATH, and a person
// who has only Node has none there.

import { delimiter, resolve } from "node:path";
import { shellWord } from "../lib/text/mod.ts";
import { exists } from "./offline.ts";
import { permissionFlags, PROGRAM_NAMES } from "./tools.ts";

const IS_WINDOWS = Deno.build.os === "windows";
const DENO_FILE = IS_WINDOWS ? "deno.exe" : "deno";

const pathFolders = (): string[] =>
  (Deno.env.get("PATH") ?? "").split(delimiter).filter(Boolean);

function isSameFile(first: string, second: string): boolean {
  return exists(first) &&
    Deno.realPathSync(first) === Deno.realPathSync(second);
}

/** npx adds a `node_modules` folder to the PATH, but only while it runs. */
function isThisDenoOnPath(): boolean {
  return pathFolders().some((folder) =>
    !folder.includes("node_modules") &&
    isSameFile(resolve(folder, DENO_FILE), Deno.execPath())
  );
}

/**
 * Writes the commands into `root`/bin, for the bundles in `root`/minesweeper.
 * Unless this Deno is on the PATH, they get a copy of it to keep.
 */
export function writeLaunchers(root: string): void {
  const copy = resolve(root, "minesweeper", DENO_FILE);
  const needsCopy = !isThisDenoOnPath();
  if (needsCopy) {
    // A file that is running cannot be written to, but Linux and macOS let it
    // be replaced.
    Deno.copyFileSync(Deno.execPath(), `${copy}.new`);
    Deno.renameSync(`${copy}.new`, copy);
  } else if (exists(copy)) Deno.removeSync(copy);

  for (const program of PROGRAM_NAMES) {
    const commandLine = (pathOf: (file: string) => string): string =>
      [
        needsCopy ? pathOf(DENO_FILE) : "deno",
        "run --quiet --no-config",
        ...permissionFlags(program),
        pathOf(`${program}.js`),
      ].join(" ");
    const launcher = resolve(root, "bin", program);
    // On Windows, this one is for Git Bash.
    const forSh = commandLine((file) =>
      shellWord(resolve(root, "minesweeper", file), "sh")
    );
    // A link of this name must be replaced, and not the file that it leads to.
    if (exists(launcher)) Deno.removeSync(launcher);
    Deno.writeTextFileSync(launcher, `#!/bin/sh\nexec ${forSh} "$@"\n`, {
      mode: 0o755,
    });
    if (!IS_WINDOWS) continue;
    // cmd.exe does not read scripts as UTF-8, so the folder's name stays out.
    const forCmd = commandLine((file) => `"%~dp0..\\minesweeper\\${file}"`);
    Deno.writeTextFileSync(`${launcher}.cmd`, `@${forCmd} %*\r\n`);
  }
}

/** Says how to put `bin` on the PATH, unless it is there already. */
export function adviceOnPath(bin: string): string | undefined {
  if (pathFolders().some((folder) => isSameFile(folder, bin))) return;
  return "To start them by name, add that folder to your PATH. " +
    (IS_WINDOWS
      ? 'In the Start menu,\nsearch for "Edit environment variables for your account".'
      : "Put this line in\n~/.bashrc or ~/.zshrc, and open a new terminal:\n" +
        `  export PATH=${shellWord(bin, "sh")}:"$PATH"`);
}

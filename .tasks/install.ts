// Installs the commands. Their bundles go beside Deno's bin folder, so they
// need neither the clone nor the network afterwards.

import { resolve } from "node:path";
import { readFlags } from "./flags.ts";
import { adviceOnPath, writeLaunchers } from "./launchers.ts";
import { bundlePrograms, PROGRAM_NAMES, stop } from "./tools.ts";

/** The folder that holds `bin`, found as `deno install` finds it. */
function installRoot(): string {
  const chosen = readFlags("install", "root").root ||
    Deno.env.get("DENO_INSTALL_ROOT");
  if (chosen) return chosen.replace(/[\\/]bin[\\/]?$/, "");
  const home = Deno.env.get(
    Deno.build.os === "windows" ? "USERPROFILE" : "HOME",
  );
  return home
    ? `${home}/.deno`
    : stop("Your home folder is not known. Choose a folder with --root DIR.");
}

const root = resolve(installRoot()), bin = resolve(root, "bin");
try {
  Deno.mkdirSync(bin, { recursive: true });
  bundlePrograms(resolve(root, "minesweeper"));
  writeLaunchers(root);
} catch (error) {
  stop(`The commands could not be installed: ${(error as Error).message}`);
}
console.error(
  `Installed the commands ${
    new Intl.ListFormat("en-GB").format(PROGRAM_NAMES)
  } in ${bin}`,
);
const advice = adviceOnPath(bin);
if (advice) console.error(advice);

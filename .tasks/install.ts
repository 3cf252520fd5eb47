// Puts the programs on the PATH. Their bundles go beside Deno's bin folder, so
// they need neither the clone nor the network afterwards.

import {
  bundle,
  deno,
  onlyFlag,
  permissionFlags,
  PROGRAM_NAMES,
  PROGRAMS,
  stop,
} from "./tools.ts";

/** The folder that holds `bin`, found as `deno install` finds it. */
function installRoot(): string {
  const chosen = onlyFlag("--root") || Deno.env.get("DENO_INSTALL_ROOT");
  if (chosen) return chosen.replace(/[\\/]bin[\\/]?$/, "");
  const home = Deno.env.get(
    Deno.build.os === "windows" ? "USERPROFILE" : "HOME",
  );
  return home ? `${home}/.deno` : stop("No home folder: add --root DIR.");
}

const root = installRoot();
for (const program of PROGRAM_NAMES) {
  const script = `${root}/minesweeper/${program}.js`;
  bundle(PROGRAMS[program], script);
  deno([
    "install",
    "--global",
    "--force",
    "--no-config",
    ...permissionFlags(program),
    "--root",
    root,
    "--name",
    program,
    Deno.realPathSync(script),
  ]);
}

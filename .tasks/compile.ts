// Makes executables. They are compiled from the bundles, and not from the
// source, because one script starts sooner than many.

import { drawIcon } from "./icon.ts";
import { exists, STAND_IN_MARKER } from "./offline.ts";
import {
  bundlePrograms,
  deno,
  permissionFlags,
  PROGRAM_NAMES,
  requireCurrentDeno,
  stop,
  temporaryFolder,
} from "./tools.ts";

export const WINDOWS = "x86_64-pc-windows-msvc";

const isWindows = (target: string): boolean => target.includes("windows");

/**
 * Checks that good executables can be made for these targets. Returns a folder
 * that holds the bundles and the icon.
 */
export function prepareToCompile(
  targets: readonly string[],
  allowsStandIns = false,
): string {
  if (targets.some(isWindows)) {
    requireCurrentDeno(
      "its .exe files can show colour codes as text",
    );
  }
  if (exists(STAND_IN_MARKER) && !allowsStandIns) {
    stop(
      "Nothing was built. An executable needs the real @std packages from jsr.io.\n" +
        "Use another network, or add --stand-ins to build with the stand-ins anyway.",
    );
  }
  const folder = temporaryFolder();
  bundlePrograms(folder);
  Deno.writeFileSync(`${folder}/icon.ico`, drawIcon());
  return folder;
}

/** Writes an executable for each program into `out`, and returns their names. */
export function compile(
  prepared: string,
  target: string,
  out: string,
): string[] {
  Deno.mkdirSync(out, { recursive: true });
  return PROGRAM_NAMES.map((program) => {
    const name = isWindows(target) ? `${program}.exe` : program;
    deno([
      "compile",
      "--no-config",
      "--no-check",
      ...permissionFlags(program),
      "--no-prompt",
      `--target=${target}`,
      ...(isWindows(target) ? [`--icon=${prepared}/icon.ico`] : []),
      `--output=${out}/${name}`,
      `${prepared}/${program}.js`,
    ]);
    return name;
  });
}

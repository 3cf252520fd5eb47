import type { RunHost } from "../host.ts";
import type { InstalledTools } from "../installed_tools.ts";
import { quoted } from "./scripts.ts";

/** Wine's Windows folder, as it is named inside the sandbox. */
const WINDOWS = "/marker/wine/windows";
const REGISTRY_FILES = [
  "system.reg",
  "user.reg",
  "userdef.reg",
  ".update-timestamp",
];

/**
 * What a sandbox needs if `program` is Wine. Wine must write to its folder, and
 * that folder is too large to copy. So the sandbox gets a small one of its own,
 * which links to the Windows files of the teacher's.
 */
export async function wineSetUp(
  host: RunHost,
  tools: InstalledTools,
  program: string,
): Promise<{ mounts: string[]; script: string } | undefined> {
  if (!/(^|\/)wine(64)?$/.test(program)) return undefined;
  const printed = await tools.try([
    "/bin/sh",
    "-c",
    'printf %s "${WINEPREFIX:-$HOME/.wine}"',
  ]);
  const prefix = printed!.output;
  // Wine makes its folder when it first runs, and saves it when it stops.
  if (!host.describe(`${prefix}/system.reg`)) {
    await tools.try([program, "cmd", "/c", "exit"], 300_000);
    await tools.try([program.replace(/wine(64)?$/, "wineserver"), "-w"]);
  }
  return {
    mounts: [
      ...["--ro-bind", `${prefix}/drive_c/windows`, WINDOWS],
      ...REGISTRY_FILES.flatMap((
        name,
      ) => ["--ro-bind-try", `${prefix}/${name}`, `/marker/wine/${name}`]),
    ],
    // Wine is slow to start, so a program that waits keeps it running.
    script: `export WINEPREFIX=/tmp/wine WINEDEBUG=-all
mkdir -p /tmp/wine/drive_c /tmp/wine/dosdevices
cp /marker/wine/*.reg /marker/wine/.update-timestamp /tmp/wine
ln -s ${WINDOWS} /tmp/wine/drive_c
ln -s ../drive_c /tmp/wine/dosdevices/c:; ln -s / /tmp/wine/dosdevices/z:
${quoted(program)} cmd /c exit </dev/null >/dev/null 2>&1
{ sleep 86400 | ${quoted(program)} cmd; } >/dev/null 2>&1 & :`,
  };
}

// Compiles the executables into dist/.

import { exists, STAND_IN_MARKER } from "./offline.ts";
import {
  deno,
  permissionFlags,
  PROGRAM_NAMES,
  PROGRAMS,
  requireCurrentDeno,
  stop,
} from "./tools.ts";

const unknown = Deno.args.find((arg) => !/^--(host|stand-ins)$/.test(arg));
if (unknown) stop(`Unknown flag ${unknown}: use --host or --stand-ins.`, 2);
const isHost = Deno.args.includes("--host");
if (!isHost || Deno.build.os === "windows") {
  requireCurrentDeno("its .exe prints escape codes in the classic console");
}
if (exists(STAND_IN_MARKER) && !Deno.args.includes("--stand-ins")) {
  stop(
    "A release needs the real @std packages, and JSR is out of reach.\n" +
      "To build on the stand-ins all the same, add --stand-ins.",
  );
}
Deno.mkdirSync("dist", { recursive: true });
for (const program of PROGRAM_NAMES) {
  deno([
    "compile",
    ...permissionFlags(program),
    "--no-prompt",
    ...(isHost ? [] : ["--target", "x86_64-pc-windows-msvc"]),
    "--output",
    `dist/${program}${isHost ? "" : ".exe"}`,
    PROGRAMS[program],
  ]);
}

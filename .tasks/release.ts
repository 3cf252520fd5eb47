// Makes what users run without a clone: `build`, `bundle` or `install`.

import { ensureDirSync } from "@std/fs/ensure-dir";
import config from "../deno.json" with { type: "json" };
import { exists, STAND_IN_MARKER } from "./offline.ts";

const PROGRAMS = ["mapgen", "game"] as const;
type Program = typeof PROGRAMS[number];

function stop(message: string, code: number): never {
  console.error(message);
  Deno.exit(code);
}

function deno(...args: string[]): void {
  const { code } = new Deno.Command(Deno.execPath(), {
    args,
    stdout: "inherit",
    stderr: "inherit",
  }).outputSync();
  if (code !== 0) stop(`deno ${args[0]} failed.`, 1);
}

/** A program's permission set in deno.json, as flags that need no config. */
function permissionFlags(program: Program): string[] {
  return Object.entries(config.permissions[program]).map(([name, scope]) =>
    `--allow-${name}${Array.isArray(scope) ? `=${scope.join(",")}` : ""}`
  );
}

function build(args: string[]): void {
  const unknown = args.find((arg) => !/^--(host|stand-ins)$/.test(arg));
  if (unknown) stop(`Unknown flag ${unknown}: use --host or --stand-ins.`, 2);
  if (exists(STAND_IN_MARKER) && !args.includes("--stand-ins")) {
    stop(
      "A release needs the real @std packages, and JSR is out of reach.\n" +
        "To build on the stand-ins all the same, add --stand-ins.",
      1,
    );
  }
  const isHost = args.includes("--host");
  for (const program of PROGRAMS) {
    deno(
      "compile",
      ...permissionFlags(program),
      "--no-prompt",
      ...(isHost ? [] : ["--target", "x86_64-pc-windows-msvc"]),
      "--output",
      `dist/${program}${isHost ? "" : ".exe"}`,
      `${program}.ts`,
    );
  }
}

function bundle(): void {
  for (const program of PROGRAMS) {
    deno(
      "bundle",
      "--quiet",
      "--output",
      `dist/${program}.js`,
      `${program}.ts`,
    );
    console.error(`Wrote dist/${program}.js`);
  }
}

/** Installs the bundles, which need neither the import map nor the network. */
function install(args: string[]): void {
  bundle();
  for (const program of PROGRAMS) {
    deno(
      "install",
      "--global",
      "--force",
      "--no-config",
      ...permissionFlags(program),
      "--name",
      program,
      ...args,
      `dist/${program}.js`,
    );
  }
}

const [job, ...args] = Deno.args;
ensureDirSync("dist");
if (job === "build") build(args);
else if (job === "bundle") bundle();
else install(args);

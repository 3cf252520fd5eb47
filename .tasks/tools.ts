// What the tasks that make a release have in common.

import config from "../deno.json" with { type: "json" };

/** The programs, each with its entry point and its permission set. */
export const PROGRAMS = {
  mapgen: "mapgen.ts",
  game: "game.ts",
  mark: "lib/cli/mark.ts",
} as const;
export type Program = keyof typeof PROGRAMS;
export const PROGRAM_NAMES = Object.keys(PROGRAMS) as Program[];

export function stop(message: string, code = 1): never {
  console.error(message);
  Deno.exit(code);
}

export function deno(args: string[], cwd?: string): void {
  const { code } = new Deno.Command(Deno.execPath(), {
    args,
    cwd,
    stdout: "inherit",
    stderr: "inherit",
  }).outputSync();
  if (code !== 0) {
    stop(`The step "deno ${args[0]}" failed. Its own message is above.`);
  }
}

/** Stops unless this is Deno 2.9 or later; `reason` says what would go wrong. */
export function requireCurrentDeno(reason: string): void {
  const [major, minor] = Deno.version.deno.split(".").map(Number);
  if (major > 2 || (major === 2 && minor >= 9)) return;
  stop(
    `Deno ${Deno.version.deno} is too old, because ${reason}.\n` +
      'Run "deno upgrade", or put "npx -y deno@2.9.6" in place of "deno".',
  );
}

/** A program's permission set in deno.json, as flags that need no config. */
export function permissionFlags(program: Program): string[] {
  return Object.entries(config.permissions[program]).map(([name, scope]) =>
    `--allow-${name}${Array.isArray(scope) ? `=${scope.join(",")}` : ""}`
  );
}

/** Writes a module and all that it imports as one file, minified to start sooner. */
export function bundle(entry: string, output: string): void {
  deno(["bundle", "--quiet", "--minify", "--output", output, entry]);
}

/** Writes each program into `folder` as one script, such as `game.js`. */
export function bundlePrograms(folder: string): void {
  for (const program of PROGRAM_NAMES) {
    bundle(PROGRAMS[program], `${folder}/${program}.js`);
  }
}

/** Makes an empty folder, which is removed when the task ends. */
export function temporaryFolder(): string {
  const folder = Deno.makeTempDirSync();
  // A failed step exits at once, which a `finally` would miss.
  addEventListener(
    "unload",
    () => Deno.removeSync(folder, { recursive: true }),
  );
  return folder;
}

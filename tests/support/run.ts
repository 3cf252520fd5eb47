// @ts-nocheck: tests carry no annotations
import { fileURLToPath } from "node:url";
import { permittedTest, variable } from "./permissions.ts";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** Set to a folder of compiled programs to test those instead of the source. */
const COMPILED = variable("MINESWEEPER_DIST");

export function command(program, args, { allow, cwd, env } = {}) {
  const flags = allow ?? ["--allow-read", "--allow-write"];
  const options = {
    cwd,
    env: { NO_COLOR: "1", ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  };
  if (COMPILED) {
    return new Deno.Command(`${ROOT}${COMPILED}/${program}`, {
      args,
      ...options,
    });
  }
  return new Deno.Command(Deno.execPath(), {
    args: ["run", "-q", ...flags, `${ROOT}${program}.ts`, ...args],
    ...options,
  });
}

/** Runs a real entry point to its end, with `input` piped in. */
export async function run(program, args = [], options = {}) {
  const child = command(program, args, options).spawn();
  const { input = "" } = options;
  const writer = child.stdin.getWriter();
  const sent = writer
    .write(typeof input === "string" ? new TextEncoder().encode(input) : input)
    .then(() => writer.close())
    // A program that refuses early closes the pipe before it has read it all.
    .catch(() => {});
  const { code, stdout, stderr } = await child.output();
  await sent;
  const text = (bytes) => new TextDecoder().decode(bytes);
  return { code, out: text(stdout), err: text(stderr), bytes: stdout };
}

/** A test that gets an empty folder, removed afterwards. */
export function testInFolder(name, body, options = {}) {
  permittedTest(name, async () => {
    const folder = Deno.realPathSync(Deno.makeTempDirSync());
    try {
      await body(folder);
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  }, options);
}

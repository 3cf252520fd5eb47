// @ts-nocheck: tests carry no annotations
import { assert } from "@std/assert";
import { IS_PERMITTED, variable } from "./permissions.ts";
import { ROOT } from "./run.ts";

export function attempt(program, args, cwd, env = {}) {
  try {
    const options = { args, cwd, env: { NO_COLOR: "1", ...env } };
    const { success, stdout, stderr } = new Deno.Command(program, options)
      .outputSync();
    const [out, err] = [stdout, stderr].map((bytes) =>
      new TextDecoder().decode(bytes)
    );
    return { success, out, err };
  } catch (error) {
    return { success: false, err: error.message };
  }
}

export function output(...command) {
  const { success, out, err } = attempt(...command);
  assert(success, `${err}${out}`);
  return out;
}

export const deno = (...rest) => output(Deno.execPath(), ...rest);
export const task = (name, args, cwd = ROOT) =>
  deno(["run", "-q", "-P=develop", `.tasks/${name}.ts`, ...args], cwd);

/** Bundling downloads esbuild once, which a machine with no network cannot. */
export const canBundle = IS_PERMITTED && Deno.build.os !== "windows" &&
  attempt(Deno.execPath(), ["bundle", "lib/board/errors.ts"], ROOT).success;
export const canPack = canBundle && attempt("npm", ["--version"]).success &&
  attempt(Deno.execPath(), ["pack", "--help"]).out.includes("tarball");
export const unless = (isAble) => ({
  ignore: !isAble && !variable("REQUIRE_SHARED"),
});

export const denoDir = () => JSON.parse(deno(["info", "--json"])).denoDir;

export function copyOfClone(folder) {
  const clone = `${folder}/clone`;
  Deno.mkdirSync(clone);
  const parts = Array.from(Deno.readDirSync(ROOT), ({ name }) => name)
    .filter((name) =>
      /^(lib|docs|.tasks|.offline|.*\.ts|deno.json)$/.test(name)
    );
  output("cp", ["-R", ...parts, clone], ROOT);
  return clone;
}

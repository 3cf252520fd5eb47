// @ts-nocheck: tests carry no annotations
import { IS_PERMITTED, permittedTest, variable } from "./permissions.ts";
import { ROOT } from "./run.ts";

/** Reference data from other people and programs, kept beside the project. */
export const SHARED = `${ROOT}../shared`;

function isPresent() {
  try {
    return IS_PERMITTED && Deno.statSync(`${SHARED}/vectors`).isDirectory;
  } catch {
    return false;
  }
}

/** A test on the reference data: ignored without it, unless it is required. */
export function sharedTest(name, body, options = {}) {
  const ignore = (!isPresent() || options.ignore) &&
    !variable("REQUIRE_SHARED");
  permittedTest(`${name} (needs ../shared)`, body, { ignore });
}

export function vectors(name) {
  return Deno.readTextFileSync(`${SHARED}/vectors/${name}.jsonl`)
    .trim().split("\n").map((line) => JSON.parse(line));
}

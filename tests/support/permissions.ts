// @ts-nocheck: tests carry no annotations
/** Plain `deno test` grants nothing; `deno task test` grants all of these. */
export const IS_PERMITTED = ["read", "write", "run", "env"].every((name) =>
  Deno.permissions.querySync({ name }).state === "granted"
);

/** An environment variable, where it can be read without a question. */
export const variable = (name) => IS_PERMITTED ? Deno.env.get(name) : undefined;

/** A test that touches files or starts programs: ignored where it may not. */
export function permittedTest(name, body, options = {}) {
  Deno.test(
    name,
    { ...options, ignore: options.ignore || !IS_PERMITTED },
    body,
  );
}

/** Whether a program such as `gcc` is installed, and may be started. */
export function hasTool(tool) {
  try {
    return IS_PERMITTED &&
      new Deno.Command(tool, { args: ["--version"] }).outputSync().success;
  } catch {
    return false;
  }
}

// @ts-nocheck: tests carry no annotations
import { ROOT } from "./run.ts";

/** The terminal comes from util-linux's `script`. */
export const NEEDS_LINUX = { ignore: Deno.build.os !== "linux" };

export const GAME_COMMAND =
  `'${Deno.execPath()}' run -q -RW --allow-env=TERM '${ROOT}game.ts'`;

/**
 * Runs `game.ts` on a terminal, and returns all that it showed. Each step is a
 * pattern to wait for, and the keys to type when it appears. A third item is a
 * function to call before the keys are typed.
 */
export function runOnTerminal(args, cwd, ...steps) {
  return runLineOnTerminal(`${GAME_COMMAND} ${args}`, cwd, ...steps);
}

/** The same for any line of `sh`. */
export async function runLineOnTerminal(line, cwd, ...steps) {
  const child = new Deno.Command("script", {
    args: ["-qec", `stty rows 24 cols 80; ${line}`, "/dev/null"],
    cwd,
    env: { SHELL: "/bin/sh", NO_COLOR: "1", TERM: "xterm" },
    // A step that never comes must fail the test, and not hang it.
    signal: AbortSignal.timeout(30_000),
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const keyboard = child.stdin.getWriter();
  let shown = "";
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    shown += text;
    if (!steps[0]?.[0].test(shown)) continue;
    const [, keys, prepare] = steps.shift();
    prepare?.();
    await keyboard.write(new TextEncoder().encode(keys));
  }
  await Promise.all([child.status, keyboard.close()]);
  if (steps.length > 0) throw new Error(`no ${steps[0][0]} in ${shown}`);
  return shown;
}

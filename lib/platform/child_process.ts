import { InputError } from "../board/mod.ts";
import { printable } from "../text/mod.ts";
import { IS_WINDOWS } from "./folders.ts";

/** A program that is not there, or that the system cannot run. */
export class CannotStart extends InputError {}

/** Where a program runs, and what is added to its environment. */
export interface Surroundings {
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  /**
   * The command needs no process group from us. It makes one, as `setsid` does,
   * or its children end with it, as in a sandbox.
   */
  readonly leadsGroup?: boolean;
}

/** Whether any program may be started, or else the one that is named. */
export function mayStartPrograms(command?: string): boolean {
  return Deno.permissions.querySync({ name: "run", command }).state ===
    "granted";
}

const running = new Set<Deno.ChildProcess>();
addEventListener("unload", () => running.forEach((child) => endProgram(child)));

/**
 * Starts a program with pipes for its input, output and errors. The caller must
 * always call `endProgram` afterwards. The program has its own process group
 * and so gets no Ctrl+C; the caller must listen for that.
 */
export function startProgram(
  [program, ...args]: readonly string[],
  { cwd, env, leadsGroup }: Surroundings = {},
): Deno.ChildProcess {
  try {
    const child = new Deno.Command(program, {
      args,
      cwd,
      env,
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
      // A process group of its own lets one signal reach all its children.
      detached: !IS_WINDOWS && !leadsGroup,
    }).spawn();
    running.add(child);
    return child;
  } catch (error) {
    const cause = error instanceof Deno.errors.NotFound
      ? "no such program"
      : (error as Error).message.replace(/^.*': | \(os error.*/g, "");
    throw new CannotStart(
      `cannot start "${printable(program)}": ${cause}`,
      "Check the name, and check that the program can run on this computer.",
    );
  }
}

/** Ends a program and the programs that it started. */
export function endProgram(child: Deno.ChildProcess, hasExited = false): void {
  if (!running.delete(child)) return;
  try {
    if (!IS_WINDOWS) return Deno.kill(-child.pid, "SIGKILL");
    // Windows finds children by their parent's id, and soon reuses the id of a
    // program that has ended.
    if (hasExited) return;
    const args = ["/T", "/F", "/PID", `${child.pid}`];
    new Deno.Command("taskkill", { args }).outputSync();
  } catch {
    // Either the program has ended already, or there is no taskkill.
  }
  try {
    child.kill("SIGKILL");
  } catch {
    // It has ended already.
  }
}

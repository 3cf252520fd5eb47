import { InputError } from "../board/mod.ts";
import { decodeText, encodeText, printable } from "../text/mod.ts";
import { IS_WINDOWS } from "./folders.ts";
import { exit, now, onStop } from "./process.ts";
import { concatBytes } from "./read_file.ts";

/**
 * How long to wait for more output after a program ends. One of its children
 * may still hold the pipe open.
 */
const DRAIN_MS = 400;
const INTERRUPTED = 130;

/** A program that is not there, or that the system cannot run. */
export class CannotStart extends InputError {}

/** Where a program runs, and what is added to its environment. */
export interface Surroundings {
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  /** The command starts a process group by itself, as `setsid` does. */
  readonly leadsGroup?: boolean;
}

/** Whether any program may be started, or else the one that is named. */
export function mayStartPrograms(command?: string): boolean {
  return Deno.permissions.querySync({ name: "run", command }).state ===
    "granted";
}

const running = new Set<Deno.ChildProcess>();
addEventListener("unload", () => running.forEach((child) => endProgram(child)));
let exitsOnStop = false;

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
      "Check its name, and that it is a program for this system.",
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

/** What a program may use before it is ended. */
export interface Limits {
  /** The longest time that it may go without printing anything. */
  readonly silentMs: number;
  readonly totalMs: number;
  /** The most that it may print on each of its two outputs. */
  readonly bytes: number;
}

/** What a program printed, and how it ended. */
export interface Finished {
  readonly output: string;
  readonly errors: string;
  /** The limit at which it was ended, if it did not end by itself. */
  readonly limit?: "time" | "output";
  readonly code: number;
  readonly signal?: string;
  /** The time to its last output, or to its own end. */
  readonly activeMs: number;
}

/**
 * Gives a program all its input at once, and runs it until it ends or reaches a
 * limit.
 */
export async function runToEnd(
  command: readonly string[],
  input: string,
  limits: Limits,
  surroundings?: Surroundings,
): Promise<Finished> {
  if (!exitsOnStop) onStop(() => exit(INTERRUPTED));
  exitsOnStop = true;
  const child = startProgram(command, surroundings);
  const start = now();
  let limit: Finished["limit"], activeMs = 0;
  const stopAt = (reached: Finished["limit"]): void => {
    limit ??= reached;
    endProgram(child);
  };
  const watch = (): void => {
    const due = Math.min(activeMs + limits.silentMs, limits.totalMs);
    const left = due - (now() - start);
    if (left > 0) timer = setTimeout(watch, left);
    else stopAt("time");
  };
  let timer = setTimeout(watch, Math.min(limits.silentMs, limits.totalMs));

  const readers = [child.stdout.getReader(), child.stderr.getReader()];
  const texts = Promise.all(readers.map(async (reader) => {
    const chunks: Uint8Array[] = [];
    for (let size = 0;;) {
      const { value } = await reader.read();
      if (!value) break;
      activeMs = now() - start;
      chunks.push(value.subarray(0, limits.bytes - size));
      size += value.length;
      if (size <= limits.bytes) continue;
      stopAt("output");
      await reader.cancel();
    }
    return decodeText(concatBytes(chunks));
  }));
  const writer = child.stdin.getWriter();
  // A program may end, or close its input, before it has read all of it.
  writer.write(encodeText(input)).then(() => writer.close()).catch(() => {});

  const { code, signal } = await child.status;
  clearTimeout(timer);
  if (!limit) activeMs = now() - start;
  endProgram(child, true);
  timer = setTimeout(() => readers.forEach((r) => r.cancel()), DRAIN_MS);
  const [output, errors] = await texts;
  clearTimeout(timer);
  return { output, errors, limit, code, signal: signal ?? undefined, activeMs };
}

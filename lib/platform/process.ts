import { environment } from "./environment.ts";
import { stdin, stdout } from "./stdio.ts";

export function exit(code: number): never {
  return Deno.exit(code);
}

/**
 * The command that starts one of our programs. It depends on how this one was
 * started.
 */
export function commandFor(program: "game" | "mapgen" | "mark"): string {
  const isClone = !Deno.build.standalone && Deno.mainModule.endsWith(".ts");
  return isClone ? `deno task ${program}` : program;
}

/** How a program was started. */
export interface Launch {
  readonly isWindowsExecutable: boolean;
  readonly isInteractive: boolean;
  readonly args: readonly string[];
  /** cmd.exe sets PROMPT for what it starts; Explorer does not. */
  readonly hasShellPrompt: boolean;
}

export function currentLaunch(): Launch {
  const isWindowsExecutable = Deno.build.standalone &&
    Deno.build.os === "windows";
  return {
    isWindowsExecutable,
    isInteractive: stdin.isTerminal && stdout.isTerminal,
    args: Deno.args,
    hasShellPrompt: isWindowsExecutable && environment("PROMPT") !== undefined,
  };
}

/**
 * Whether the console window may close when the program ends, as it does after
 * a double-click. A double-click passes no argument, and dropping a file on the
 * program passes its full path.
 */
export function mayOwnWindow(launch: Launch): boolean {
  return launch.isWindowsExecutable && launch.isInteractive &&
    !launch.hasShellPrompt &&
    launch.args.every((arg) => /^([a-z]:\\|\\\\)/i.test(arg));
}

/** The seed has 32 bits, so it is easy to read out and fits C's `srand`. */
export function randomSeed(): bigint {
  return BigInt(crypto.getRandomValues(new Uint32Array(1))[0]);
}

/** Milliseconds on a clock that never goes back. */
export function now(): number {
  return performance.now();
}

/** Waits for a moment, which lets signals and input arrive. */
export function pause(milliseconds = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Calls `callback` at intervals, until the returned function is called. */
export function every(milliseconds: number, callback: () => void): () => void {
  const timer = setInterval(callback, milliseconds);
  return () => clearInterval(timer);
}

/** The date and time in UTC, as ISO 8601. */
export function timestamp(): string {
  return new Date().toISOString();
}

/** The date in UTC, as YYYY-MM-DD. */
export function today(): string {
  return timestamp().slice(0, 10);
}

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"];

/** Calls back on Ctrl+C, a closed terminal or a request to terminate. */
export function onStop(listener: () => void): void {
  for (const signal of STOP_SIGNALS) onSignal(signal as Deno.Signal, listener);
}

/**
 * A write past the file size limit (`ulimit -f`) ends a process, unless it
 * listens for this signal. Then the write fails, as it does on a full disk.
 */
export function surviveFileSizeLimit(): void {
  onSignal("SIGXFSZ", () => {});
}

/** Listens for a signal, and tells whether this system has it. */
export function onSignal(signal: Deno.Signal, listener: () => void): boolean {
  try {
    Deno.addSignalListener(signal, listener);
    return true;
  } catch {
    return false;
  }
}

/** Whether this thread is a worker that was started under this name. */
export function isWorker(name = ""): boolean {
  return "WorkerGlobalScope" in globalThis && globalThis.name === name;
}

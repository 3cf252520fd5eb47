import { printable } from "../../text/mod.ts";

/** One start of a student's program, in a fresh folder. */
export interface RunRequest {
  /** The `map.txt` to put there. */
  readonly map?: string;
  /**
   * A `map.txt` for a generator to replace. The new map is then read only if it
   * has another size.
   */
  readonly oldMap?: string;
  readonly input: string;
  /** How long it may print nothing. */
  readonly silentMs: number;
  readonly totalMs: number;
  readonly bytes: number;
  /**
   * Whether to turn off the output buffer. On a pipe, C holds output back, and
   * a crash loses it.
   */
  readonly isUnbuffered: boolean;
}

/** What a program did in one run. */
export interface ProgramRun {
  readonly output: string;
  readonly errors: string;
  /** The limit at which it was ended. */
  readonly limit?: "time" | "output";
  readonly code: number;
  readonly signal?: string;
  /** The time until its last output, or until it ended by itself. */
  readonly activeMs: number;
  /** The `map.txt` that it wrote. This is read only if it was given no `map`. */
  readonly map?: string;
}

export type Runner = (request: RunRequest) => Promise<ProgramRun>;

/** A way of ending that no correct program has. */
export interface Breakdown {
  /** This completes the sentence "The program ...". */
  readonly what: string;
  readonly cause: string;
}

/**
 * The words that runtimes print for an uncaught error. An exit code alone
 * proves nothing, because a correct `void main` can return any code.
 */
const UNCAUGHT =
  /Traceback|Exception|\w*Error\b|error: Uncaught|panic|Unhandled|Aborted|Sanitizer/;
/** Windows exits with the exception's status, which has its top bits set. */
const isWindowsFault = (code: number): boolean => code >>> 16 === 0xc000;

export function breakdownOf(run: ProgramRun): Breakdown | undefined {
  if (run.limit === "time") {
    return {
      what: "hangs (it prints nothing more, and does not end)",
      cause:
        "a loop never ends, or the program sleeps for longer than the time limit",
    };
  }
  if (run.limit === "output") {
    return {
      what: "prints for ever",
      cause: "a loop prints without reading new input",
    };
  }
  // Under Wine or a shell we get no signal, only their message about the crash.
  const told = run.code === 0
    ? undefined
    : /page fault|Segmentation fault/.exec(run.errors)?.[0];
  if (run.signal || told || isWindowsFault(run.code)) {
    const name = run.signal ?? told ?? `0x${(run.code >>> 0).toString(16)}`;
    return {
      what: `crashes (${name})`,
      cause:
        "an index is outside its array, a pointer is wrong, or a function calls itself for ever",
    };
  }
  return run.code !== 0 && UNCAUGHT.test(run.errors)
    ? {
      what: "stops with an error",
      cause: "the program's own error message names it",
    }
    : undefined;
}

/**
 * Whether a run looks as if the program could not parse its input, or ran out
 * of input.
 */
export function isInputTrouble({ limit, errors }: ProgramRun): boolean {
  return limit === "output" ||
    /ValueError|EOFError|NumberFormat|InputMismatch|NoSuchElement/.test(errors);
}

const MISSING_LIBRARY =
  /^.*(No module named|Cannot find (module|package)|JSR package manifest|Import '.*' failed|Failed loading http|loading shared libraries).*/m;
/** A shell's codes for a program that cannot start, and Wine's for a missing DLL. */
const CANNOT_START = [126, 127, 53];

/**
 * Why this machine cannot run a program that may work on the student's own. It
 * would be unfair to mark such a program.
 */
export function obstacleOf(
  { code, output, errors }: ProgramRun,
): string | undefined {
  if (code === 0 || output !== "") return undefined;
  const [missing] = MISSING_LIBRARY.exec(errors) ?? [];
  if (missing) {
    return `it needs a library that is not here (${
      printable(missing.trim().slice(0, 200))
    })`;
  }
  return CANNOT_START.includes(code) &&
      /^$|exec: |Syntax error|err:module/.test(errors)
    ? "it cannot start on this system"
    : undefined;
}

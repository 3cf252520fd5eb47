import { InputError } from "../board/mod.ts";
import {
  commandFor,
  currentLaunch,
  exit,
  mayOwnWindow,
  OutputClosed,
  stderr,
  stdin,
  stdout,
  surviveFileSizeLimit,
} from "../platform/mod.ts";
import { printable, quote, VERSION } from "../text/mod.ts";
import { Flags, type FlagTable, switchFlag, UsageError } from "./flags.ts";
import { type Help, helpText } from "./help.ts";

export type ProgramName = "game" | "mapgen" | "mark";

/** One command: its help, its flags and its work. */
export interface Command<Table extends FlagTable = FlagTable> extends Help {
  readonly flags: Table;
  readonly maxOperands: number;

  /** Does the work, and returns the exit code. Returning nothing means 0. */
  run(flags: Flags<Table>): Promise<number | void> | number | void;
}

const COMMON_FLAGS = {
  help: switchFlag("Show this help."),
  version: switchFlag("Show the version of this program."),
};

/**
 * Runs a command and then ends the process. Every error is caught here, so that
 * a user never sees a stack trace.
 */
export async function runProgram(
  program: ProgramName,
  args: readonly string[],
  load: () => Promise<Command> | Command,
): Promise<never> {
  surviveFileSizeLimit();
  let code: number;
  try {
    code = await runCommand(program, await load(), args) ?? 0;
  } catch (error) {
    code = report(program, error);
  }
  if (mayOwnWindow(currentLaunch())) {
    tell("Press Enter to close.");
    await stdin.readLine();
  }
  return exit(code);
}

function runCommand(
  program: ProgramName,
  command: Command,
  args: readonly string[],
): ReturnType<Command["run"]> {
  const table = { ...command.flags, ...COMMON_FLAGS };
  const flags = new Flags(args, table);
  if (flags.has("help")) {
    return stdout.write(helpText(commandFor(program), command, table));
  }
  if (flags.has("version")) return stdout.write(`${program} ${VERSION}\n`);
  const extra = flags.operands[command.maxOperands];
  if (extra !== undefined) {
    throw new UsageError(`unexpected argument ${quote(extra)}`);
  }
  return command.run(flags);
}

/** An error that is followed by lines that show the fault, such as a board. */
export class ErrorWithEvidence extends InputError {
  constructor(error: InputError, readonly evidence: readonly string[]) {
    super(error.message, error.advice, error.code);
  }
}

/** Prints an error in at most two lines, then any evidence. Gives its exit code. */
function report(program: ProgramName, error: unknown): number {
  if (error instanceof OutputClosed) return 0;
  const cause = error instanceof Error ? error.message : String(error);
  tell(`${program}: ${cause.split("\n")[0]}`);
  if (error instanceof InputError && error.advice) tell(error.advice);
  else if (error instanceof UsageError) {
    tell("Add --help to see how to use it.");
  }
  if (error instanceof ErrorWithEvidence) error.evidence.forEach(tell);
  return error instanceof UsageError ? 2 : 1;
}

/**
 * Writes one line to standard error. It does nothing if that has been closed.
 */
export function tell(line: string): void {
  try {
    stderr.write(`${printable(line)}\n`);
  } catch {
    // If standard error is closed, there is nowhere left to report that.
  }
}

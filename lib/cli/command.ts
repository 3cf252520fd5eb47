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

export type ProgramName = "game" | "mapgen" | "mark";

/** One command: its help, its flags and its work. */
export interface Command<Table extends FlagTable = FlagTable> {
  /** What follows the program's name on the usage line. */
  readonly usage: string;
  readonly about: string;
  readonly flags: Table;
  readonly maxOperands: number;
  /** Command lines, in which `$0` stands for the program. */
  readonly examples: readonly string[];
  /** Does the work, and returns the exit code. Returning nothing means 0. */
  run(flags: Flags<Table>): Promise<number | void> | number | void;
}

const COMMON_FLAGS = {
  help: switchFlag(""),
  version: switchFlag("Show this help, or the version"),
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
  const flags = new Flags(args, { ...command.flags, ...COMMON_FLAGS });
  if (flags.has("help")) return stdout.write(helpText(program, command));
  if (flags.has("version")) return stdout.write(`${program} ${VERSION}\n`);
  const extra = flags.operands[command.maxOperands];
  if (extra !== undefined) {
    throw new UsageError(`unexpected argument ${quote(extra)}`);
  }
  return command.run(flags);
}

function helpText(program: ProgramName, command: Command): string {
  const flags = Object.entries({ ...command.flags, ...COMMON_FLAGS })
    .map(([name, { placeholder, help }]) =>
      help
        ? `${`--${name} ${placeholder}`.padEnd(17)}${help}\n`
        : `${`--${name} ${placeholder}`.trim()}, `
    ).join("").trimEnd().split("\n").map((line) => `  ${line}`);
  return [
    `Usage: $0 ${command.usage}`,
    command.about,
    "",
    ...flags,
    "",
    "Examples:",
    ...command.examples.map((example) => `  ${example}`),
    "",
  ].join("\n").replaceAll("$0", commandFor(program));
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
  else if (error instanceof UsageError) tell("Run with --help for the usage.");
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

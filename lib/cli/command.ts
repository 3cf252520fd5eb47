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
} from "../platform/mod.ts";
import { printable, quote } from "../text/mod.ts";
import { Flags, type FlagTable, UsageError } from "./flags.ts";

export const VERSION = "1.1.0";

export type Program = "game" | "mapgen" | "mark";

/** One command: its help, its flags and its work. */
export interface Command {
  /** What follows the program's name on the usage line. */
  readonly usage: string;
  readonly about: string;
  readonly flags: FlagTable;
  readonly maxOperands: number;
  /** Command lines, in which `$0` stands for the program. */
  readonly examples: readonly string[];
  /** Does the work. A number is the exit code; nothing means 0. */
  run(flags: Flags): Promise<number | void> | number | void;
}

const COMMON_FLAGS: FlagTable = {
  help: ["", ""],
  version: ["", "Show this help, or the version"],
};

/** Runs a command as the whole process: no error leaves here as a trace. */
export async function runProgram(
  program: Program,
  args: readonly string[],
  load: () => Promise<Command> | Command,
): Promise<never> {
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
  program: Program,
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

function helpText(program: Program, command: Command): string {
  const flags = Object.entries({ ...command.flags, ...COMMON_FLAGS })
    .map(([name, [value, help]]) =>
      help
        ? `${`--${name} ${value}`.padEnd(17)}${help}\n`
        : `${`--${name} ${value}`.trim()}, `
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

/** Prints an error in at most two lines, and gives its exit code. */
function report(program: Program, error: unknown): number {
  if (error instanceof OutputClosed) return 0;
  const cause = error instanceof Error ? error.message : String(error);
  tell(`${program}: ${cause.split("\n")[0]}`);
  if (error instanceof InputError && error.advice) tell(error.advice);
  else if (error instanceof UsageError) tell("Run with --help for the usage.");
  return error instanceof UsageError ? 2 : 1;
}

/** Says one line on standard error, if anybody is still there to read it. */
export function tell(line: string): void {
  try {
    stderr.write(`${printable(line)}\n`);
  } catch {
    // There is no other channel on which to report this one's failure.
  }
}

import { decodeText } from "../../text/mod.ts";
import type { FolderEntry, RunHost, RunLimits } from "./host.ts";
import type { InstalledTools } from "./installed_tools.ts";
import type { ProgramRun, RunRequest } from "./program_run.ts";

/** How to start a student's program. */
export interface ProgramStart {
  readonly command: readonly string[];
  /** The full path of the folder in which it runs. */
  readonly cwd: string;
  /** Every place where it may read or write its map, as a full path. */
  readonly mapPaths: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

/**
 * The copy of one student's work, where it is built and run. It is either in a
 * sandbox or in a plain folder.
 */
export interface Workplace {
  /** Runs a build command at the top of the copy. */
  build(command: readonly string[], limits: RunLimits): Promise<ProgramRun>;
  /** Describes a file or folder, which may be one that the build made. */
  describe(path: string): FolderEntry | undefined;
  /** Runs the program once. Files that the run before it made are gone. */
  run(start: ProgramStart, request: RunRequest): Promise<ProgramRun>;
  /** Ends whatever is still running. */
  close(): Promise<void>;
}

export const MAP_NAME = "map.txt";
export const MAX_MAP_BYTES = 64 * 1024;

/** The text of a map that a generator wrote. `skipped` bytes come before it. */
export async function readWrittenMap(
  host: RunHost,
  path: string,
  skipped = 0,
): Promise<string> {
  return host.lookAt(path)!.size - skipped > MAX_MAP_BYTES
    ? "(far too large)"
    : decodeText((await host.readInput(path)).subarray(skipped));
}

/** The command and the added environment of one run. */
export async function commandForRun(
  tools: InstalledTools,
  { command, env }: Pick<ProgramStart, "command" | "env">,
  { isUnbuffered }: RunRequest,
): Promise<Required<Pick<ProgramStart, "command" | "env">>> {
  const hasStdbuf = isUnbuffered && await tools.find("stdbuf");
  return {
    command: hasStdbuf ? ["stdbuf", "-o0", ...command] : command,
    env: {
      ...env,
      // Without this, Python on Windows cannot print box characters to a pipe.
      PYTHONIOENCODING: "utf-8",
      // Without this, a program built with a sanitizer refuses to start under
      // stdbuf.
      ...hasStdbuf && { ASAN_OPTIONS: "verify_asan_link_order=0" },
      ...isUnbuffered && { PYTHONUNBUFFERED: "1" },
    },
  };
}

import type { ProgramRun, RunRequest } from "./program_run.ts";

/** A file or a folder. */
export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
  readonly isExecutable?: boolean;
}

export type RunLimits = Pick<RunRequest, "silentMs" | "totalMs" | "bytes">;

/** A program that answers several questions, such as a shell. */
export interface AnsweringProgram {
  ask(
    input: string,
    limits: RunLimits,
    ending: { endMark: string; endsGently?: boolean },
  ): Promise<Pick<ProgramRun, "output" | "errors" | "limit" | "activeMs">>;
  end(): Promise<void>;
}

/**
 * What running a program needs from `platform/`, which the marker may not
 * import. The functions have the names and the meanings that they have there.
 */
export interface RunHost {
  readonly IS_WINDOWS: boolean;
  /** The error that `runToEnd` throws when a program cannot be started. */
  readonly CannotStart: new (message: string) => Error;
  runToEnd(
    command: readonly string[],
    input: string,
    limits: RunLimits,
    surroundings?: {
      readonly cwd?: string;
      readonly env?: Readonly<Record<string, string>>;
      readonly leadsGroup?: boolean;
    },
  ): Promise<ProgramRun>;
  readonly LimitedProgram: new (
    command: readonly string[],
    surroundings: { readonly leadsGroup: boolean },
  ) => AnsweringProgram;
  inFreshFolder<T>(work: (folder: string) => Promise<T>): Promise<T>;
  absolutePath(path: string, from?: string): string;
  describe(path: string): FolderEntry | undefined;
  listFolder(folder: string): FolderEntry[];
  linkTarget(path: string): string | undefined;
  realPath(path: string): string | undefined;
  removeTree(path: string): void;
  lookAt(path: string): { isFile: boolean; size: number } | undefined;
  readInput(path: string): Promise<Uint8Array>;
  writeFile(path: string, bytes: Uint8Array): void;
}

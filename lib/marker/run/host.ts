import type { ProgramRun, RunRequest } from "./program_run.ts";

/** A file or a folder. */
export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
  readonly isExecutable?: boolean;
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
    limits: Pick<RunRequest, "silentMs" | "totalMs" | "bytes">,
    surroundings?: {
      readonly cwd?: string;
      readonly env?: Readonly<Record<string, string>>;
      readonly leadsGroup?: boolean;
    },
  ): Promise<ProgramRun>;
  inFreshFolder<T>(work: (folder: string) => Promise<T>): Promise<T>;
  absolutePath(path: string, from?: string): string;
  describe(path: string): FolderEntry | undefined;
  lookAt(path: string): { isFile: boolean; size: number } | undefined;
  readInput(path: string): Promise<Uint8Array>;
  writeFile(path: string, bytes: Uint8Array): void;
}

const TOOL_LIMITS = { silentMs: 30_000, totalMs: 30_000, bytes: 64 * 1024 };

/**
 * Finds compilers and other tools. Each one is tried only once for a whole
 * class.
 */
export class InstalledTools {
  readonly #isInstalled = new Map<string, Promise<boolean>>();

  constructor(private readonly host: RunHost) {}

  /** The first of these programs that is installed. */
  async find(...names: string[]): Promise<string | undefined> {
    for (const name of names) {
      if (!this.#isInstalled.has(name)) {
        this.#isInstalled.set(name, this.#works(name));
      }
      if (await this.#isInstalled.get(name)) return name;
    }
  }

  async #works(tool: string): Promise<boolean> {
    const args = tool === "stdbuf" ? ["-o0", "true"] : ["--version"];
    try {
      const { code } = await this.host.runToEnd(
        [tool, ...args],
        "",
        TOOL_LIMITS,
      );
      return code === 0;
    } catch (error) {
      if (error instanceof this.host.CannotStart) return false;
      throw error;
    }
  }
}

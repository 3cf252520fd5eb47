import type { RunHost } from "./host.ts";
import type { ProgramRun } from "./program_run.ts";

export const TOOL_LIMITS = {
  silentMs: 30_000,
  totalMs: 30_000,
  bytes: 64 * 1024,
};

/** How to see that a tool works, where `--version` does not show it. */
const TRIALS: Readonly<Record<string, readonly string[]>> = {
  stdbuf: ["-o0", "true"],
  // Java 8 refuses --version.
  java: ["-version"],
  javac: ["-version"],
};

/**
 * Finds compilers and other tools. Each question is asked only once for a whole
 * class.
 */
export class InstalledTools {
  readonly #answers = new Map<string, Promise<ProgramRun | undefined>>();

  constructor(private readonly host: RunHost) {}

  /** The first of these programs that is installed. */
  async find(...names: string[]): Promise<string | undefined> {
    for (const name of names) {
      const run = await this.try([name, ...TRIALS[name] ?? ["--version"]]);
      if (run?.code === 0) return name;
    }
  }

  /** Runs a command of our own. The result is undefined if it cannot start. */
  try(
    command: readonly string[],
    limitMs = TOOL_LIMITS.totalMs,
  ): Promise<ProgramRun | undefined> {
    const key = JSON.stringify(command);
    if (!this.#answers.has(key)) {
      const answer = this.host.runToEnd(command, "", {
        ...TOOL_LIMITS,
        silentMs: limitMs,
        totalMs: limitMs,
      }).catch((error) => {
        if (error instanceof this.host.CannotStart) return undefined;
        throw error;
      });
      this.#answers.set(key, answer);
    }
    return this.#answers.get(key)!;
  }
}

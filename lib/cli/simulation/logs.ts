import {
  type BatchResult,
  emptyBatchResult,
  type RecordOptions,
} from "../../autoplay/mod.ts";
import {
  absolutePath,
  isSamePlace,
  LogFile,
  stdout,
} from "../../platform/mod.ts";
import { UsageError } from "../flags.ts";
import type { SimulateFlags } from "./flags.ts";

const FILE_FLAGS = ["map", "log", "positions"] as const;

/**
 * The files of `--log` and `--positions`. They record the first player's games.
 */
export class Logs implements Disposable {
  readonly wanted: RecordOptions;
  /**
   * Whether one of them is standard output. The report must then go elsewhere.
   */
  readonly takesOutput: boolean;
  /**
   * For a review, the full path of the log of games, if it is a file. A task runs in the
   * clone's folder, where a shorter path might not find it.
   */
  readonly gamesPath?: string;
  readonly #files = new DisposableStack();
  readonly #games?: { write(text: string): void };
  readonly #positions?: { write(text: string): void };

  constructor(flags: SimulateFlags) {
    rejectSharedFile(flags);
    [this.#games, this.#positions] = (["log", "positions"] as const).map(
      (name) => {
        const path = flags.get(name);
        if (path === undefined) return undefined;
        return path === "-" ? stdout : this.#files.use(new LogFile(path));
      },
    );
    // Check again: two names of a new file can only be compared once it exists.
    rejectSharedFile(flags);
    this.takesOutput = [this.#games, this.#positions].includes(stdout);
    const log = flags.get("log") ?? "-";
    if (log !== "-" && flags.has("review")) this.gamesPath = absolutePath(log);
    this.wanted = { log: flags.has("log"), positions: flags.has("positions") };
  }

  write([played, against]: readonly BatchResult[]): void {
    const { log, positions } = played;
    // Deno keeps a worker's message until a full garbage collection, so free
    // its long texts now.
    played.log = played.positions = "";
    // Record whether the second player won, because the games that only it won
    // are the ones to study.
    let game = 0;
    const verdict = (): string =>
      `,"againstWon":${against.won[game++] === 1}}\n`;
    this.#games?.write(against ? log.replaceAll("}\n", verdict) : log);
    this.#positions?.write(positions);
  }

  /**
   * Call this after a whole run, so that even a run of no games clears an old
   * log.
   */
  finish(): void {
    this.write([emptyBatchResult()]);
  }

  [Symbol.dispose](): void {
    this.#files.dispose();
  }
}

/**
 * If two flags named one file, we would erase boards before reading them, or
 * mix two logs.
 */
function rejectSharedFile(flags: SimulateFlags): void {
  for (const [index, one] of FILE_FLAGS.entries()) {
    for (const other of FILE_FLAGS.slice(index + 1)) {
      const [a, b] = [flags.get(one), flags.get(other)];
      if (a === undefined || b === undefined || (one === "map" && a === "-")) {
        continue;
      }
      if (a === b || isSamePlace(a, b)) {
        throw new UsageError(`--${one} and --${other} name the same file`);
      }
    }
  }
}

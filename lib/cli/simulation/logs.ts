import {
  type BatchResult,
  emptyBatchResult,
  type RecordOptions,
} from "../../autoplay/mod.ts";
import { isSamePlace, LogFile, stdout } from "../../platform/mod.ts";
import { UsageError } from "../flags.ts";
import type { SimulateFlags } from "./flags.ts";

const FILE_FLAGS = ["map", "log", "positions"] as const;

/** The files of `--log` and `--positions`, which follow the first player. */
export class Logs implements Disposable {
  readonly wanted: RecordOptions;
  /** Whether one of them goes to standard output, which is then its alone. */
  readonly takesOutput: boolean;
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
    // Two names of a new file show as one only now that it exists.
    rejectSharedFile(flags);
    this.takesOutput = [this.#games, this.#positions].includes(stdout);
    this.wanted = { log: flags.has("log"), positions: flags.has("positions") };
  }

  write([played, against]: readonly BatchResult[]): void {
    const { log, positions } = played;
    // Deno holds a worker's message until a full collection, long after its use.
    played.log = played.positions = "";
    // Beside a second player, the games worth a look are those that only it won.
    let game = 0;
    const verdict = (): string =>
      `,"againstWon":${against.won[game++] === 1}}\n`;
    this.#games?.write(against ? log.replaceAll("}\n", verdict) : log);
    this.#positions?.write(positions);
  }

  /** After a whole run. Even one of no games leaves nothing of an earlier run. */
  finish(): void {
    this.write([emptyBatchResult()]);
  }

  [Symbol.dispose](): void {
    this.#files.dispose();
  }
}

/** Writing would cut short the boards that are still to be read, or mix two logs. */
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

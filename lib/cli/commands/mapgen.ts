import {
  type Cell,
  cellName,
  InputError,
  type Level,
  LEVELS,
  type Minefield,
} from "../../board/mod.ts";
import {
  type Board,
  BOARD_FORMAT_NAMES,
  type BoardFormat,
  formatByExtension,
  formatNamed,
  parseSeed,
} from "../../formats/mod.ts";
import {
  checkLevel,
  findMinefield,
  GENERATOR_NAMES,
  type SearchRequest,
} from "../../generate/mod.ts";
import { randomSeed, stderr, stdin } from "../../platform/mod.ts";
import { LOGIC_LEVELS } from "../../solver/mod.ts";
import { listOf, plural, quote } from "../../text/mod.ts";
import { IntegerScanner } from "../../ui/mod.ts";
import { type Command, runProgram, tell } from "../command.ts";
import { DEFAULT_MAP } from "../files/boards.ts";
import { writeBoards } from "../files/write.ts";
import {
  asUsage,
  cellFlag,
  choiceFlag,
  type Flags,
  integerFlag,
  parsedFlag,
  switchFlag,
  textFlag,
  UsageError,
  wrongValue,
} from "../flags.ts";
import { ProgressBar } from "../progress.ts";
import {
  LEVEL_FLAGS,
  levelFrom,
  LOGIC_CHOICES,
  seedFlag,
} from "../shared_flags/board.ts";

const MAX_COUNT = 10_000_000;

const FLAGS = {
  seed: seedFlag(
    "Any whole number. The same seed always gives the same board. If " +
      "you give only --mines or --level, mapgen picks a seed and tells " +
      "you which.",
  ),
  ...LEVEL_FLAGS,
  rng: choiceFlag(
    "NAME",
    "The random number generator. Choose one to get the same board " +
      "as your own program:\n" + "std (default): Deno's @std/random\n" +
      "msvc: C's rand() on Windows\n" +
      "glibc: C's rand() on most Linux systems\n" +
      "musl: C's rand() on Alpine Linux\n" + "macos: C's rand() on macOS\n" +
      "python: Python's random module\n" + "java: Java's Random class",
    GENERATOR_NAMES,
  ),
  safe: cellFlag(
    "Put no mine at row R, column C. Both count from 0.",
  ),
  "no-guess": switchFlag(
    "Make a board that can be cleared from its start cell without guessing.",
  ),
  uniform: switchFlag(
    "With --no-guess: give every possible board the same chance to " +
      "be chosen. This is slower.",
  ),
  start: cellFlag(
    "The cell where the player should start. It and its neighbours " +
      "get no mine. With --no-guess, the default is the centre.",
  ),
  logic: choiceFlag(
    "NAME",
    `Make a no-guess board of this difficulty:\n${LOGIC_CHOICES}`,
    LOGIC_LEVELS,
  ),
  "3bv": parsedFlag(
    "MIN-MAX",
    "Make a board whose 3BV is in this range, such as 100-150. The " +
      "3BV is the number of clicks that a board needs without flags.",
    "MIN-MAX, such as 100-150",
    parseRange,
  ),
  count: integerFlag(
    "N",
    "Make N boards. The first uses the seed, the next uses the seed " +
      "plus 1, and so on. In the map and mbf formats, each board gets " +
      "its own file, such as map-42.txt.",
    1,
    MAX_COUNT,
  )
    .orElse(1),
  format: choiceFlag(
    "NAME",
    `The file format: ${listOf(BOARD_FORMAT_NAMES, "or")}. The ` +
      "default is map, the coursework's rows of 0 and 1.",
    BOARD_FORMAT_NAMES,
  ).orElse("map"),
  out: textFlag(
    "FILE",
    `The file to write (default ${DEFAULT_MAP}). Use - to print the ` +
      "board instead.",
  ).orElse(
    DEFAULT_MAP,
  ),
};

export const command: Command<typeof FLAGS> = {
  usage: "[FLAGS]",
  about: "Makes a random Minesweeper board and writes it to map.txt. It " +
    "asks you for a seed (any whole number) and the number of mines, " +
    "unless you give them as flags. The board has 9 rows and 10 " +
    "columns, unless you choose another size.",
  flags: FLAGS,
  maxOperands: 0,
  examples: [
    ["Make map.txt from seed 42, with 10 mines", "$0 --seed 42 --mines 10"],
    ["Do the same, but send the two numbers as input", "echo 42 10 | $0"],
    [
      "Make 30 different maps in the folder class",
      "$0 --seed 1 --mines 10 --count 30 --out class/map.txt",
    ],
    [
      "Print an Expert board that needs no guess",
      "$0 --level expert --no-guess --out -",
    ],
  ],
  run,
};

/** This is all that `mapgen.ts` does. */
export function main(args: readonly string[]): Promise<never> {
  return runProgram("mapgen", args, () => command);
}

async function run(flags: Flags<typeof FLAGS>): Promise<void> {
  const format = formatNamed(flags.get("format")) as BoardFormat;
  const count = flags.get("count");
  const out = flags.get("out");
  if (count > 1 && format.isBinary && out === "-") {
    throw new UsageError(
      "this format holds only one board, so --count cannot print several",
      "Name a file with --out. Each board then gets its own file.",
    );
  }
  if (/[\\/]$/.test(out)) throw wrongValue("out", "a file, not a folder", out);
  const flagged = levelFrom(flags, LEVELS.coursework);
  const options = searchOptionsFrom(flags, flagged);
  const { seed, level } = await completeRequest(
    flags,
    flagged,
    options.keepFree.length,
  );

  const progress = new ProgressBar(count, out === "-");
  let last: Minefield | undefined;
  function* boards(): Generator<Board> {
    for (let i = 0; i < count; i++) {
      const boardSeed = seed + BigInt(i);
      const onProgress = (share: number): void =>
        progress.show(
          count === 1 ? share : i,
          count === 1 ? "of the search limit" : "",
        );
      last = findMinefield(level, boardSeed, { ...options, onProgress });
      // Record the cell that was kept free, or the player could not know where
      // it is.
      const start = last.start ?? options.keepFree[0];
      yield { field: { ...last, start }, seed: boardSeed };
      progress.show(i + 1);
    }
  }
  const isFileEach = count > 1 && !format.parseLine && out !== "-";
  try {
    if (!isFileEach) await writeBoards(out, format, boards(), boards);
    else {
      for (const board of boards()) {
        await writeBoards(withSuffix(out, `${board.seed}`), format, [board]);
      }
    }
  } finally {
    progress.clear();
  }
  const place = isFileEach ? withSuffix(out, "SEED") : out;
  tell(summary(last!, seed, count, place));
  const named = formatByExtension(out);
  if (named?.make && named !== format && !flags.has("format")) {
    const { name } = named;
    tell(
      `The file is in the map format. To get ${name}, add --format ${name}.`,
    );
  }
}

function searchOptionsFrom(
  flags: Flags<typeof FLAGS>,
  level: Level,
): SearchRequest & { keepFree: Cell[] } {
  const rng = flags.get("rng");
  // `--rng` exists to match another program's boards, and no other program makes
  // no-guess boards in our way.
  if (rng !== "std") flags.forbidTogether("rng", ["no-guess", "logic"]);
  if (flags.has("uniform") && !flags.has("no-guess", "logic")) {
    throw new UsageError(
      "--uniform only works with no-guess boards",
      "Add --no-guess, or leave out --uniform: other boards do not need it.",
    );
  }
  const safe = flags.get("safe")?.on(level);
  return {
    rng,
    keepFree: safe === undefined ? [] : [safe],
    start: flags.get("start")?.on(level),
    noGuess: flags.has("no-guess"),
    uniform: flags.has("uniform"),
    logic: flags.get("logic"),
    threeBV: flags.get("3bv"),
  };
}

/** A single number is a range too: `50` means `50-50`. */
function parseRange(text: string): [number, number] | undefined {
  const [, least, most = least] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  return Number(least) <= Number(most)
    ? [Number(least), Number(most)]
    : undefined;
}

/** `class/map.txt` and `42` give `class/map-42.txt`. */
function withSuffix(path: string, suffix: string): string {
  return path.replace(/(\.[^.\\/]*)?$/, `-${suffix}$1`);
}

function summary(
  field: Minefield,
  seed: bigint,
  count: number,
  place: string,
): string {
  const seeds = count === 1
    ? `seed ${seed}`
    : `${count} boards, seeds ${seed} to ${seed + BigInt(count - 1)}`;
  const start = field.start === undefined
    ? ""
    : `; start at ${cellName(field, field.start)} (row, column)`;
  return `Wrote ${place === "-" ? "to standard output" : place}: ` +
    `${field.rows}x${field.cols}, ${plural(field.mines, "mine")}, ` +
    `${seeds}${start}.`;
}

/**
 * Reads the seed and the number of mines from standard input, unless flags gave
 * them.
 */
async function completeRequest(
  flags: Flags<typeof FLAGS>,
  level: Level,
  freeCells: number,
): Promise<{ seed: bigint; level: Level }> {
  const flaggedSeed = flags.get("seed");
  if (flags.has("mines", "level")) {
    asUsage(() => checkLevel(level, freeCells));
    return { seed: flaggedSeed ?? randomSeed(), level };
  }
  const scanner = new IntegerScanner(stdin.readLine);
  const seed = flaggedSeed ?? await ask(scanner, "seed", (seed) => seed);
  return await ask(scanner, "number of mines", (mines) => {
    const asked = { ...level, mines: Number(mines) };
    checkLevel(asked, freeCells);
    return { seed, level: asked };
  });
}

/** Reads one integer. A person is asked again; a pipe gets an error. */
async function ask<T>(
  scanner: IntegerScanner,
  what: string,
  accept: (value: bigint) => T,
): Promise<T> {
  const advice = "Give the seed, then the number of mines, like this: 42 10";
  for (;;) {
    if (stdin.isTerminal) stderr.write(`Enter the ${what}: `);
    const token = await scanner.next();
    if (token.kind === "end") {
      throw new InputError(`the input ended before the ${what}`, advice);
    }
    try {
      const value = parseSeed(token.text);
      if (value !== undefined) return accept(value);
      throw new InputError(
        `the ${what} must be a whole number, not ${quote(token.text)}`,
        advice,
      );
    } catch (error) {
      if (!stdin.isTerminal || !(error instanceof InputError)) throw error;
      tell(`Try again: ${error.message}.`);
    }
  }
}

import { InputError } from "../board/errors.ts";
import { cellName } from "../board/grid.ts";
import { type Level, LEVELS } from "../board/levels.ts";
import type { Minefield } from "../board/minefield.ts";
import { BOARD_FORMAT_NAMES, BOARD_FORMATS } from "../formats/board_formats.ts";
import { type Board, parseSeed } from "../formats/jsonl.ts";
import { plural, quote } from "../formats/text.ts";
import { checkLevel, generateMinefield } from "../generate/place.ts";
import { RNG_NAMES } from "../generate/rng.ts";
import { randomSeed } from "../platform/process.ts";
import { stderr, stdin } from "../platform/stdio.ts";
import { IntegerScanner } from "../ui/scanner.ts";
import { LEVEL_FLAGS, levelFrom, seedFrom } from "./board_flags.ts";
import { type Command, runProgram, tell } from "./command.ts";
import { asUsage, type Flags, UsageError } from "./flags.ts";
import { DEFAULT_MAP } from "./load_board.ts";
import { ProgressBar } from "./progress.ts";
import { writeBoards } from "./write_boards.ts";

const MAX_COUNT = 10_000_000;

const command: Command = {
  usage: "[FLAGS]",
  about:
    `Writes a Minesweeper board to map.txt, 9 rows by 10 columns by default.
Reads the seed and the number of mines from standard input, unless flags give
them. With a mine count or a level but no seed, it draws one and says which.`,
  flags: {
    seed: ["N", "Any whole number; the same seed gives the same board"],
    ...LEVEL_FLAGS,
    rng: ["NAME", "std (default), or a C library's rand(): msvc or glibc"],
    safe: ["R,C", "Keep this cell free; rows and columns count from 0"],
    count: ["N", "N boards; board i uses seed + i"],
    format: ["NAME", `${BOARD_FORMAT_NAMES.join(", ")} (default map)`],
    out: ["FILE", `Default ${DEFAULT_MAP}; - is standard output`],
  },
  maxOperands: 0,
  examples: [
    "echo 42 10 | $0",
    "$0 --seed 42 --mines 10 --rng msvc --out -",
    "$0 --seed 1 --mines 10 --count 30 --out class/map.txt",
    "$0 --level expert --count 1000 --format jsonl --out -",
  ],
  run,
};

/** The whole of `mapgen.ts`. */
export function main(args: readonly string[]): Promise<never> {
  return runProgram("mapgen", args, () => command);
}

async function run(flags: Flags): Promise<void> {
  const format =
    BOARD_FORMATS[flags.choice("format", BOARD_FORMAT_NAMES) ?? "map"];
  const count = flags.integer("count", 1, MAX_COUNT) ?? 1;
  const out = flags.text("out") ?? DEFAULT_MAP;
  if (count > 1 && format.isBinary && out === "-") {
    throw new UsageError(
      "this format holds one board",
      "Name a file with --out.",
    );
  }
  const flagged = levelFrom(flags, LEVELS.coursework);
  const rng = flags.choice("rng", RNG_NAMES);
  const safe = flags.cell("safe", flagged);
  const keepFree = safe === undefined ? [] : [safe];
  const { seed, level } = await completeRequest(
    flags,
    flagged,
    keepFree.length,
  );

  const progress = new ProgressBar(count, out === "-");
  let last: Minefield | undefined;
  function* boards(): Generator<Board> {
    for (let i = 0; i < count; i++) {
      const boardSeed = seed + BigInt(i);
      last = generateMinefield(level, boardSeed, { rng, keepFree });
      yield { field: last, seed: boardSeed };
      progress.show(i + 1);
    }
  }
  const isFileEach = count > 1 && !format.holdsMany && out !== "-";
  try {
    if (!isFileEach) writeBoards(out, format, boards());
    else {
      for (const board of boards()) {
        writeBoards(withSuffix(out, `${board.seed}`), format, [board]);
      }
    }
  } finally {
    progress.clear();
  }
  const place = isFileEach ? withSuffix(out, "SEED") : out;
  tell(summary(last!, seed, count, place));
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
  return `Wrote ${place === "-" ? "standard output" : place}: ` +
    `${field.rows}x${field.cols}, ${plural(field.mines, "mine")}, ` +
    `${seeds}${start}.`;
}

/** Takes from standard input whatever the flags leave open. */
async function completeRequest(
  flags: Flags,
  level: Level,
  freeCells: number,
): Promise<{ seed: bigint; level: Level }> {
  const flaggedSeed = seedFrom(flags);
  if (flags.has("mines") || flags.has("level")) {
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
  const advice = 'Give the seed, then the number of mines, as in "42 10".';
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

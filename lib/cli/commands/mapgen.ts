import {
  type Cell,
  cellName,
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
} from "../../formats/mod.ts";
import {
  findMinefield,
  RNG_NAMES,
  type SearchOptions,
} from "../../generate/mod.ts";
import { LOGIC_LEVELS } from "../../solver/mod.ts";
import { plural } from "../../text/mod.ts";
import { LEVEL_FLAGS, levelFrom } from "../board_flags.ts";
import { type Command, runProgram, tell } from "../command.ts";
import { type Flags, UsageError } from "../flags.ts";
import { DEFAULT_MAP } from "../load_board.ts";
import { completeRequest } from "../mapgen_input.ts";
import { ProgressBar } from "../progress.ts";
import { writeBoards } from "../write_boards.ts";

const MAX_COUNT = 10_000_000;

const command: Command = {
  usage: "[FLAGS]",
  about:
    `Writes a board to map.txt, 9x10 by default. The seed and the number of mines
come from flags or standard input; given only the mines, it draws a seed.`,
  flags: {
    seed: ["N", "Any whole number; the same seed gives the same board"],
    ...LEVEL_FLAGS,
    rng: ["NAME", "std (default), or a C library's rand(): msvc or glibc"],
    safe: ["R,C", "Keep this cell free; rows and columns count from 0"],
    "no-guess": ["", "A board that logic alone clears from the start cell"],
    uniform: ["", "With --no-guess: every such board is equally likely"],
    start: ["R,C", "A cell with no mine around it (--no-guess: the centre)"],
    logic: [
      "NAME",
      "No-guess, and needs reasoning this hard: easy, medium or hard",
    ],
    "3bv": ["MIN-MAX", "Only a board whose 3BV is in this range"],
    count: ["N", "N boards; board i uses seed + i"],
    format: ["NAME", `${BOARD_FORMAT_NAMES.join(", ")} (default map)`],
    out: ["FILE", `Default ${DEFAULT_MAP}; - is standard output`],
  },
  maxOperands: 0,
  examples: [
    "echo 42 10 | $0",
    "$0 --seed 1 --mines 10 --count 30 --out class/map.txt",
    "$0 --level expert --no-guess --format link --out -",
  ],
  run,
};

/** The whole of `mapgen.ts`. */
export function main(args: readonly string[]): Promise<never> {
  return runProgram("mapgen", args, () => command);
}

async function run(flags: Flags): Promise<void> {
  const formatName = flags.choice("format", BOARD_FORMAT_NAMES) ?? "map";
  const format = formatNamed(formatName) as BoardFormat;
  const count = flags.integer("count", 1, MAX_COUNT) ?? 1;
  const out = flags.text("out") ?? DEFAULT_MAP;
  if (count > 1 && format.isBinary && out === "-") {
    throw new UsageError(
      "this format holds one board",
      "Name a file with --out.",
    );
  }
  if (/[\\/]$/.test(out)) throw flags.invalid("out", "a file, not a folder");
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
      // The cell that was kept free is of no use unless the file says which.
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
    tell(`That is in the map format; for ${name}, add --format ${name}.`);
  }
}

function searchOptionsFrom(
  flags: Flags,
  level: Level,
): SearchOptions & { keepFree: Cell[] } {
  const rng = flags.choice("rng", RNG_NAMES);
  // No C program repairs its boards as this one does, so none can be matched.
  if (rng !== "std") flags.forbidTogether("rng", ["no-guess", "logic"]);
  if (flags.has("uniform") && !flags.has("no-guess") && !flags.has("logic")) {
    throw new UsageError(
      "--uniform is for no-guess boards; all others are uniform already",
      "Add --no-guess, or leave it out.",
    );
  }
  const safe = flags.cell("safe", level);
  return {
    rng,
    keepFree: safe === undefined ? [] : [safe],
    start: flags.cell("start", level),
    noGuess: flags.has("no-guess"),
    uniform: flags.has("uniform"),
    logic: flags.choice("logic", LOGIC_LEVELS),
    threeBV: flags.range("3bv"),
  };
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

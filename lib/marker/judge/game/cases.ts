import {
  type Cell,
  cellAt,
  cellsWhere,
  hintAt,
  type Minefield,
  minefieldOfRows,
} from "../../../board/mod.ts";
import { COLUMNS, isOnEdge, ROWS, SIZE } from "../../board.ts";
import type { GameCheck } from "../../checks.ts";
import type {
  MoveCommand,
  Script,
  ScriptStep,
  TypedLocation,
} from "./script.ts";

/**
 * A script that tests one check. Steps that a program's rules do not allow are
 * left out.
 */
export interface TestCase extends Script {
  readonly name: string;
  readonly check: GameCheck;
  /**
   * If the coursework does not say how this case ends, only faults in these
   * checks count.
   */
  readonly counts?: readonly GameCheck[];
}

const drawn = (...rows: string[]): Minefield =>
  minefieldOfRows(rows.map((row) => row.replaceAll("*", "1")));
const minedWhere = (test: (row: number, col: number) => boolean): Minefield =>
  drawn(
    ...ROWS.map((r) => COLUMNS.map((c) => test(r, c) ? "*" : ".").join("")),
  );

// Most maps have no empty cell to open, so that a faulty cascade cannot spoil
// the other checks. Every map but ONE_BOMB, TEN_BOMBS and ISLAND has safe cells
// behind a wall of bombs. A cascade that spreads too far then does not win, so
// the program has to print its board.

/**
 * On this map a cell stays safe when its row and column are swapped, or are
 * both off by one.
 */
const CHEQUERED = minedWhere((row, col) =>
  (row + col) % 2 === 1 || (row === 1 && col === 1)
);
/**
 * This map has every hint from 1 to 8. It also has bombs on the opposite edge
 * from safe cells, to catch a count that wraps around.
 */
const NUMBERS = drawn(
  ".*..***.*.",
  "*...*.*..*",
  "....***.*.",
  "*.........",
  "...*...**.",
  "*.....*.*.",
  ".**...***.",
  "*.*.*....*",
  ".**..*.**.",
);
/**
 * Many beginners write a separate count for each corner and edge. Together with
 * NUMBERS, this map shows any neighbour that such a count leaves out, or takes
 * in place of another.
 */
const RIM = drawn(
  ".*..*.*...",
  ".**.*..***",
  "*..*.*...*",
  "..*.***.*.",
  ".*..*.*...",
  "*.*.***.*.",
  "....*.*.*.",
  "**.****.*.",
  "...*.*..*.",
);
/**
 * This map has an empty area away from the edges. A cascade needs all four
 * diagonals to open its corners.
 */
const ROOM = drawn(
  ".*........",
  "**.*.**.*.",
  "..........",
  ".*......*.",
  "..........",
  ".*......*.",
  "..........",
  ".*.**.*.*.",
  "..........",
);
/**
 * This map has an empty area that reaches every edge, and one safe cell that is
 * surrounded by bombs.
 */
const MEADOW = minedWhere((row, col) =>
  Math.max(Math.abs(row - 4), Math.abs(col - 6)) === 1
);
const CROWDED = minedWhere((row, col) => row % 4 !== 2 || col % 3 !== 1);
/**
 * Only two corners and one other cell are safe. A test for the win that skips an
 * edge ends the game before the last corner is open.
 */
const CORNERED = minedWhere((row, col) =>
  ![0, 26, 89].includes(cellAt(SIZE, row, col))
);
const ONE_BOMB = minedWhere((row, col) => row === 5 && col === 6);
/** This map has one empty cell, at 4,4, with a number on every side. */
const POND = minedWhere((row, col) =>
  Math.max(Math.abs(row - 4), Math.abs(col - 4)) > 1 &&
  !(row === 1 && col % 6 === 1)
);
/** The only safe cells of this map are one empty area and its numbers. */
const ISLAND = minedWhere((row, col) =>
  Math.max(Math.abs(row - 4), Math.abs(col - 4)) > 3
);
/** This map has the usual ten bombs, and as few empty cells as they allow. */
const TEN_BOMBS = minedWhere((row, col) =>
  (row % 3 === 1 && col % 3 === 1) || (row === 4 && col === 9)
);
const ALL_BOMBS = minedWhere(() => true);

const at = (kind: MoveCommand) =>
(
  row: number,
  col: number,
  refused?: TypedLocation,
) => ({
  kind,
  cell: cellAt(SIZE, row, col),
  refused: refused && [refused],
});
const reveal = at("reveal"), flag = at("flag"), unflag = at("unflag");
const each = (kind: MoveCommand, cells: readonly Cell[]): ScriptStep[] =>
  cells.map((cell) => ({ kind, cell }));
const bombs = (field: Minefield): Cell[] =>
  cellsWhere(field, (cell) => field.mined[cell] === 1);
const safe = (field: Minefield): Cell[] =>
  cellsWhere(field, (cell) => field.mined[cell] === 0);

function makeCase(
  check: GameCheck,
  name: string,
  field: Minefield,
  ...steps: (ScriptStep | ScriptStep[])[]
): TestCase {
  return { name: `${check}-${name}`, check, field, steps: steps.flat() };
}

const refusal = (name: string, ...steps: ScriptStep[]): TestCase =>
  makeCase("invalid-location", name, CHEQUERED, steps);

/**
 * Off the board, an open cell, and off the board again. A program must make both
 * of its tests after each answer, and not one test after the other.
 */
const MIXED: readonly TypedLocation[] = [[9, 5], [2, 6], [2, 10]];

/**
 * Just outside its array, a C program may find a value that makes it refuse the
 * location by luck. This far outside, it has no such luck.
 */
const FAR: readonly TypedLocation[] = [[99999, 5], [-99999, 5]];

const CORNERS = [0, 9, 80, 89];
const numbered = safe(NUMBERS).filter((cell) =>
  hintAt(NUMBERS, cell) > 0 && !CORNERS.includes(cell)
);
const [lastSafe, ...otherSafe] = safe(CROWDED);
const [lastBomb, ...otherBombs] = bombs(CROWDED);
const shore = safe(POND).filter((cell) => ![0, 8].includes(hintAt(POND, cell)));
/** The numbers come first, so that a cascade has little left to open. */
const clearTen = each(
  "reveal",
  safe(TEN_BOMBS).sort((a, b) => hintAt(TEN_BOMBS, b) - hintAt(TEN_BOMBS, a)),
);
const flagTen = each("flag", bombs(TEN_BOMBS));

const flagWrongTen = each("flag", safe(TEN_BOMBS).slice(-10));
const flagCornered = each("flag", bombs(CORNERED));

export const WIN_WITH_TEN_BOMBS = makeCase(
  "win",
  "ten-bombs",
  TEN_BOMBS,
  clearTen,
);

/**
 * A win by cascades that stay away from the edges. The first leaves one cell, so
 * a program that counts too many open cells ends there.
 */
export const WIN_INSIDE = makeCase(
  "win",
  "inside",
  ISLAND,
  [flag(3, 3), reveal(4, 5), unflag(3, 3), reveal(3, 3)],
  each("flag", bombs(ISLAND)),
);

/**
 * The cases from which the marker learns how a program prints, reads and plays.
 */
export const LEARNING_CASES = {
  layout: makeCase("quit", "at-once", CHEQUERED),
  reveal: makeCase("reveal", "numbers", CHEQUERED, reveal(2, 6), reveal(7, 1)),
  flag: makeCase("flag", "safe-cells", CHEQUERED, flag(2, 6), flag(7, 1)),
  unflag: makeCase(
    "unflag",
    "then-reveal",
    CHEQUERED,
    flag(2, 6),
    unflag(2, 6),
    reveal(2, 6),
  ),
  cascade: makeCase("reveal", "empty-cell", ROOM, reveal(3, 5)),
  win: makeCase("win", "without-flags", CROWDED, each("reveal", safe(CROWDED))),
};

// deno-fmt-ignore
export const CASES: readonly TestCase[] = [
  ...Object.values(LEARNING_CASES),
  makeCase("board", "new-game", ROOM),
  makeCase("hints", "inside", NUMBERS, each("reveal", numbered.filter((cell) => !isOnEdge(cell)))),
  makeCase("hints", "edges", NUMBERS, each("reveal", numbered.filter(isOnEdge))),
  makeCase("hints", "corners", NUMBERS, each("reveal", CORNERS)),
  makeCase("hints", "rim", RIM, each("reveal", safe(RIM).filter(isOnEdge))),
  makeCase("hints", "beside-flags", NUMBERS, flag(1, 4), flag(1, 2), reveal(1, 3), reveal(1, 5)),
  makeCase("flag", "bombs", CHEQUERED, flag(2, 5), flag(6, 1), flag(3, 2)),
  makeCase("flag", "corners", NUMBERS, each("flag", CORNERS)),
  makeCase("unflag", "one-of-two", CHEQUERED, flag(2, 6), flag(2, 5), unflag(2, 6), flag(6, 2), unflag(2, 5), flag(2, 5)),
  makeCase("flags-left", "start", ROOM),
  makeCase("flags-left", "moves", NUMBERS, flag(4, 3), flag(3, 5), reveal(3, 7), unflag(4, 3)),
  makeCase("reveal", "stops-at-flags", ROOM, flag(3, 5), flag(4, 5), flag(5, 5), flag(2, 3), reveal(5, 3), unflag(4, 5), reveal(4, 5)),
  makeCase("reveal", "after-a-number", ROOM, reveal(2, 5), reveal(5, 6)),
  makeCase("reveal", "to-the-edges", MEADOW, reveal(2, 1)),
  refusal("open-cell", reveal(2, 6), reveal(6, 2, [2, 6]), { ...reveal(5, 7), refused: [[2, 6], [6, 2], [2, 6]] }),
  refusal("off-board", reveal(6, 2, [9, 5]), reveal(2, 6, [2, 10]), reveal(5, 7, [-1, 5]), reveal(7, 5, [7, -1])),
  makeCase(
    "invalid-location", "open-empty-cell", POND,
    each("reveal", shore), reveal(4, 4), reveal(1, 7, [4, 4]), flag(2, 2, [4, 4]),
  ),
  makeCase("invalid-location", "opened-by-cascade", ROOM, reveal(3, 5), reveal(0, 0, [4, 4]), reveal(8, 0, [2, 5])),
  refusal("flagged-cell", flag(2, 6), reveal(6, 2, [2, 6]), flag(2, 5), reveal(5, 7, [2, 5])),
  refusal(
    "flag", reveal(1, 7), flag(6, 8, [1, 7]), flag(8, 6, [6, 8]),
    flag(6, 2, [9, 5]), flag(2, 6, [2, 10]), flag(5, 7, [-1, 5]), flag(7, 5, [7, -1]),
  ),
  refusal(
    "unflag", reveal(1, 7), flag(6, 8), flag(8, 6), flag(6, 2), flag(2, 6), flag(7, 5), flag(6, 9), flag(3, 0),
    unflag(6, 8, [5, 7]), unflag(8, 6, [1, 7]), unflag(6, 2, [9, 5]), unflag(2, 6, [2, 10]), unflag(7, 5, [7, -1]),
  ),
  refusal(
    "several-in-a-row", reveal(2, 6), { ...reveal(2, 8), refused: MIXED }, { ...flag(2, 4), refused: MIXED },
    flag(3, 0), { ...unflag(2, 4), refused: MIXED },
  ),
  // A crash here is the same fault as a missing test, so it costs no more.
  {
    ...refusal("far-away", { ...reveal(2, 6), refused: FAR }, { ...flag(6, 2), refused: FAR }, { ...unflag(6, 2), refused: FAR }),
    counts: ["invalid-location"],
  },
  makeCase("loss", "first-move", NUMBERS, reveal(6, 7)),
  makeCase("loss", "with-flags", NUMBERS, reveal(3, 7), flag(6, 2), flag(3, 5), flag(2, 5), unflag(2, 5), reveal(2, 5)),
  makeCase("loss", "every-edge", CROWDED, reveal(3, 5)),
  makeCase("loss", "no-flag-left", TEN_BOMBS, flagWrongTen, reveal(1, 1)),
  makeCase("loss", "one-cell-left", CROWDED, each("reveal", otherSafe), reveal(3, 5)),
  makeCase("win", "flag-alone", ONE_BOMB, flag(5, 6), reveal(0, 0)),
  makeCase("win", "flags-last", CROWDED, each("reveal", safe(CROWDED)), each("flag", bombs(CROWDED))),
  makeCase("win", "flags-first", CROWDED, each("flag", bombs(CROWDED)), each("reveal", safe(CROWDED))),
  makeCase(
    "win", "wrong-flag", CROWDED,
    each("flag", [lastBomb]), each("unflag", [lastBomb]),
    each("flag", [lastSafe, ...otherBombs]), each("reveal", otherSafe),
    each("unflag", [lastSafe]), each("reveal", [lastSafe]), each("flag", [lastBomb]),
  ),
  makeCase("win", "top-left-last", CORNERED, flagCornered, reveal(2, 6), reveal(8, 9), reveal(0, 0)),
  makeCase("win", "bottom-right-last", CORNERED, flagCornered, reveal(2, 6), reveal(0, 0), reveal(8, 9)),
  makeCase("win", "one-bomb", ONE_BOMB, each("reveal", safe(ONE_BOMB)), each("flag", bombs(ONE_BOMB))),
  // A program may refuse more flags than bombs, but they must not win.
  { ...makeCase("win", "extra-flag", CROWDED, each("reveal", otherSafe), each("flag", [...bombs(CROWDED), lastSafe])), counts: ["win"] },
  // With no safe cell, the bonus rule may fairly call the game won at any time.
  { ...makeCase("runs", "all-bombs", ALL_BOMBS, each("flag", bombs(ALL_BOMBS))), counts: ["runs"] },
  makeCase("quit", "later", CHEQUERED, reveal(2, 6)),
];

/**
 * Other ways to a check, for when a fault has stopped one of its usual cases.
 * They need less of the other commands. On CROWDED, for example, no safe cell
 * touches another, so a Reveal that spreads too far does no harm.
 */
// deno-fmt-ignore
export const SPARE_CASES: readonly TestCase[] = [
  makeCase("unflag", "a-bomb", CHEQUERED, flag(2, 5), unflag(2, 5)),
  makeCase("invalid-location", "apart", CROWDED, reveal(2, 1), reveal(2, 4, [2, 1]), reveal(6, 1, [9, 5]), reveal(2, 7, [2, 10])),
  makeCase("invalid-location", "flags-apart", CROWDED, reveal(2, 1), flag(3, 3, [2, 1]), reveal(2, 4, [3, 3]), unflag(3, 3, [5, 5])),
  makeCase(
    "invalid-location", "flag-on-empty-cell", POND,
    each("reveal", shore), reveal(4, 4), flag(1, 7, [4, 4]),
  ),
  makeCase("loss", "other-map", CHEQUERED, reveal(2, 5)),
  makeCase("win", "ten-flags-first", TEN_BOMBS, flagTen, clearTen),
  makeCase("win", "ten-flags-last", TEN_BOMBS, clearTen, flagTen),
  makeCase("win", "by-cascade", ONE_BOMB, reveal(3, 3), flag(5, 6)),
];

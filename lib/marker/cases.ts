import {
  type Cell,
  cellAt,
  cellsWhere,
  hintAt,
  type Minefield,
  minefieldOfRows,
} from "../board/mod.ts";
import {
  type Action,
  COLUMNS,
  isOnEdge,
  type Location,
  ROWS,
  type Script,
  SIZE,
  type Step,
} from "./script.ts";
import type { GameCheck } from "./verdict.ts";

/** A script that probes one rule. Steps that a game's rules refuse are left out. */
export interface Case extends Script {
  readonly name: string;
  readonly check: GameCheck;
  /** Where the coursework leaves the outcome open: the only faults that count. */
  readonly counts?: readonly GameCheck[];
}

const drawn = (...rows: string[]): Minefield =>
  minefieldOfRows(rows.map((row) => row.replaceAll("*", "1")));
const minedWhere = (test: (row: number, col: number) => boolean): Minefield =>
  drawn(
    ...ROWS.map((r) => COLUMNS.map((c) => test(r, c) ? "*" : ".").join("")),
  );

// Only ROOM, MEADOW and ONE_BOMB have an empty cell to open, so that a faulty
// cascade cannot spoil the other checks. All but ONE_BOMB wall a safe cell in, so
// that a cascade that spreads too far does not win, and has to show its board.

/** A cell stays safe when its row and column are swapped, or both off by one. */
const CHEQUERED = minedWhere((row, col) =>
  (row + col) % 2 === 1 || (row === 1 && col === 1)
);
/** Every hint from 1 to 8, and bombs across each edge from a safe cell. */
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
/** An opening away from the edges, whose corners need all four diagonals. */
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
/** An opening that reaches every edge, and leaves one safe cell walled in. */
const MEADOW = minedWhere((row, col) =>
  Math.max(Math.abs(row - 4), Math.abs(col - 6)) === 1
);
const CROWDED = minedWhere((row, col) => row % 4 !== 2 || col % 3 !== 1);
const ONE_BOMB = minedWhere((row, col) => row === 5 && col === 6);
const ALL_BOMBS = minedWhere(() => true);

const at =
  (kind: Action) => (row: number, col: number, refused?: Location) => ({
    kind,
    cell: cellAt(SIZE, row, col),
    refused: refused && [refused],
  });
const reveal = at("reveal"), flag = at("flag"), unflag = at("unflag");
const each = (kind: Action, cells: readonly Cell[]): Step[] =>
  cells.map((cell) => ({ kind, cell }));
const bombs = (field: Minefield): Cell[] =>
  cellsWhere(field, (cell) => field.mined[cell] === 1);
const safe = (field: Minefield): Cell[] =>
  cellsWhere(field, (cell) => field.mined[cell] === 0);

function probe(
  check: GameCheck,
  name: string,
  field: Minefield,
  ...steps: (Step | Step[])[]
): Case {
  return { name: `${check}-${name}`, check, field, steps: steps.flat() };
}

const refusal = (name: string, ...steps: Step[]): Case =>
  probe("invalid-location", name, CHEQUERED, steps);

const CORNERS = [0, 9, 80, 89];
const numbered = safe(NUMBERS).filter((cell) =>
  hintAt(NUMBERS, cell) > 0 && !CORNERS.includes(cell)
);
const [lastSafe, ...otherSafe] = safe(CROWDED);
const [lastBomb, ...otherBombs] = bombs(CROWDED);

/** The cases from which the marker learns a program's ways. */
export const LESSONS = {
  layout: probe("quit", "at-once", CHEQUERED),
  reveal: probe("reveal", "numbers", CHEQUERED, reveal(2, 6), reveal(7, 1)),
  flag: probe("flag", "safe-cells", CHEQUERED, flag(2, 6), flag(7, 1)),
  cascade: probe("reveal", "empty-cell", ROOM, reveal(3, 5)),
  win: probe("win", "without-flags", CROWDED, each("reveal", safe(CROWDED))),
};

// deno-fmt-ignore
export const CASES: readonly Case[] = [
  ...Object.values(LESSONS),
  probe("board", "new-game", ROOM),
  probe("hints", "inside", NUMBERS, each("reveal", numbered.filter((cell) => !isOnEdge(cell)))),
  probe("hints", "edges", NUMBERS, each("reveal", numbered.filter(isOnEdge))),
  probe("hints", "corners", NUMBERS, each("reveal", CORNERS)),
  probe("hints", "beside-flags", NUMBERS, flag(1, 4), flag(1, 2), reveal(1, 3), reveal(1, 5)),
  probe("flag", "bombs", CHEQUERED, flag(2, 5), flag(6, 1), flag(3, 2)),
  probe("flag", "corners", NUMBERS, each("flag", CORNERS)),
  probe("unflag", "one-of-two", CHEQUERED, flag(2, 6), flag(2, 5), unflag(2, 6), flag(6, 2), unflag(2, 5), flag(2, 5)),
  probe("unflag", "then-reveal", CHEQUERED, flag(2, 6), unflag(2, 6), reveal(2, 6)),
  probe("flags-left", "start", ROOM),
  probe("flags-left", "moves", NUMBERS, flag(4, 3), flag(3, 5), reveal(3, 7), unflag(4, 3)),
  probe("reveal", "stops-at-flags", ROOM, flag(3, 5), flag(4, 5), flag(5, 5), flag(2, 3), reveal(5, 3), unflag(4, 5), reveal(4, 5)),
  probe("reveal", "after-a-number", ROOM, reveal(2, 5), reveal(5, 6)),
  probe("reveal", "to-the-edges", MEADOW, reveal(2, 1)),
  refusal("open-cell", reveal(2, 6), reveal(6, 2, [2, 6]), { ...reveal(5, 7), refused: [[2, 6], [6, 2], [2, 6]] }),
  refusal("flagged-cell", flag(2, 6), reveal(6, 2, [2, 6]), flag(2, 5), reveal(5, 7, [2, 5])),
  refusal("off-board", reveal(6, 2, [9, 5]), reveal(2, 6, [2, 10]), reveal(5, 7, [-1, 5]), reveal(7, 5, [7, -1])),
  refusal(
    "flag", reveal(1, 7), flag(6, 8, [1, 7]), flag(8, 6, [6, 8]),
    flag(6, 2, [9, 5]), flag(2, 6, [2, 10]), flag(5, 7, [-1, 5]), flag(7, 5, [7, -1]),
  ),
  refusal(
    "unflag", reveal(1, 7), flag(6, 8), flag(8, 6), flag(6, 2), flag(2, 6), flag(7, 5),
    unflag(6, 8, [5, 7]), unflag(8, 6, [1, 7]), unflag(6, 2, [9, 5]), unflag(2, 6, [2, 10]), unflag(7, 5, [7, -1]),
  ),
  probe("loss", "first-move", NUMBERS, reveal(6, 7)),
  probe("loss", "with-flags", NUMBERS, reveal(3, 7), flag(6, 2), flag(3, 5), flag(2, 5), unflag(2, 5), reveal(2, 5)),
  probe("win", "flag-alone", ONE_BOMB, flag(5, 6), reveal(0, 0)),
  probe("win", "flags-last", CROWDED, each("reveal", safe(CROWDED)), each("flag", bombs(CROWDED))),
  probe("win", "flags-first", CROWDED, each("flag", bombs(CROWDED)), each("reveal", safe(CROWDED))),
  probe(
    "win", "wrong-flag", CROWDED,
    each("flag", [lastBomb]), each("unflag", [lastBomb]),
    each("flag", [lastSafe, ...otherBombs]), each("reveal", otherSafe),
    each("unflag", [lastSafe]), each("reveal", [lastSafe]), each("flag", [lastBomb]),
  ),
  probe("win", "one-bomb", ONE_BOMB, each("reveal", safe(ONE_BOMB)), each("flag", bombs(ONE_BOMB))),
  // A program may refuse more flags than bombs, but they must not win.
  { ...probe("win", "extra-flag", CROWDED, each("reveal", otherSafe), each("flag", [...bombs(CROWDED), lastSafe])), counts: ["win"] },
  // With no safe cell, the bonus rule may fairly call the game won at any time.
  { ...probe("runs", "all-bombs", ALL_BOMBS, each("flag", bombs(ALL_BOMBS))), counts: ["runs"] },
  probe("quit", "later", CHEQUERED, reveal(2, 6)),
];

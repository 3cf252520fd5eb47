// The table of notations. To add one, add a row here and a test.

import { countOf, type Grid, touching, wrongCell } from "./grid.ts";
import { BLANK, isFlag, isHint, isNumber, roleOf } from "./symbols.ts";

/** One way to sort the symbols of a grid, and what else is known about it. */
export interface SymbolKey {
  readonly grid: Grid;
  readonly marked: readonly string[];
  readonly clear?: string;
  readonly total?: number;
  readonly hasHeader: boolean;
  /** Whether the caller can use only a map. */
  readonly needsMap: boolean;
}

type KeyTest = (key: SymbolKey) => boolean;

/** A way to write cells. Its lists hold symbols, and roles from `symbols.ts`. */
export interface Notation {
  /** A solution shows the mines and all the numbers. A map shows only mines. */
  readonly shows: "map" | "solution" | "wrong solution" | "position";
  /** What may stand for a mine or, in a position, for a hidden cell. */
  readonly marked: readonly string[];
  /** What may stand for a safe or empty cell. A grid uses one of them at most. */
  readonly clear: readonly string[];
  /** Of the readings that fit, only those with the lowest rank count. */
  readonly rank: number;
  readonly when: readonly KeyTest[];
}

export const PROVED = 0, LIKELY = 3, USUAL = 4, WRONG = 6, UNUSUAL = 7;

const not = (test: KeyTest): KeyTest => (key) => !test(key);
const uses = (sign: string): KeyTest => (key) => key.grid.cells.includes(sign);
const needsMap: KeyTest = (key) => key.needsMap;
const hasTotal: KeyTest = (key) => key.total !== undefined;
const isExercise: KeyTest = (key) => key.hasHeader && !hasTotal(key);
const hasClear: KeyTest = (key) => key.clear !== undefined;
const hasOneMark: KeyTest = (key) => key.marked.length === 1;
const isSparse: KeyTest = ({ grid, marked }) =>
  2 * countOf(grid, marked) < grid.cells.length && !"._-·".includes(marked[0]);
export const matchesTotal: KeyTest = ({ grid, marked, total }) =>
  total === undefined || total === countOf(grid, marked);
const agrees: KeyTest = (key) => wrongCell(key.grid, key.marked) < 0;

/** Every mine touches a number, so a position would leave nothing to find. */
const isFinished: KeyTest = ({ grid, marked }) =>
  touching(grid, marked, grid.symbols.filter(isHint)) === countOf(grid, marked);

/** A 1 that touches no sign, with no higher number, shows a map of 0 and 1. */
const isBits: KeyTest = ({ grid, grid: { symbols } }) =>
  !/[2-8]/.test(symbols.join("")) &&
  touching(grid, ["1"], symbols.filter((s) => !isNumber(s))) <
    countOf(grid, ["1"]);

/** Without numbers, two kinds of sign make a map. A blank hides cells only alone. */
const isPlayable: KeyTest = (key) => {
  const { grid: { symbols }, marked, clear = "0" } = key;
  const isMap = !symbols.some(isHint) &&
    (marked.length > 1 || !"0 ".includes(clear));
  const lacksValue = marked.includes(BLANK) && (marked.length > 1 ||
    clear !== "0" || (!hasTotal(key) && /^[01 ]+$/.test(symbols.join(""))));
  return !isMap && !lacksValue && !isBits(key);
};

/** A game opens every cell around an empty one, and has one sign for the rest. */
const isAsPlayed: KeyTest = (key) => {
  const { grid, marked, clear = "" } = key;
  const covers = marked.filter((symbol) => roleOf(symbol) !== "mine");
  const hidden = marked.length > 0 ? marked : grid.symbols.filter(isFlag);
  // Many games start with a star on every cell.
  const isStars = marked[0] === "*" && Math.min(grid.rows, grid.cols) > 2 &&
    !hasTotal(key);
  // Beside a sign for mines, a sign that fills only the top row is an underline.
  const [first] = grid.cells;
  const isUnderline = marked.length > 1 && covers.includes(first) &&
    grid.cells.startsWith(first.repeat(grid.cols)) &&
    !grid.cells.includes(first, grid.cols);
  return covers.length < 2 && !isUnderline &&
    touching(grid, [clear], hidden) === 0 &&
    (covers.length > 0 || grid.symbols.some(isHint) || isStars) &&
    (marked[0] !== BLANK || clear === "0");
};

const EMPTY = ["plain", "0"];
const HIDING = ["cover", "block", "cross", "plain", "mine"];

// deno-fmt-ignore
export const NOTATIONS: readonly Notation[] = [
  { shows: "map", marked: ["1"], clear: ["0", BLANK], rank: USUAL, when: [] },
  { shows: "map", marked: ["T", "t"], clear: ["F", "f"], rank: USUAL, when: [hasClear] },
  { shows: "map", marked: ["mine"], clear: [...EMPTY, "cover", "block", "cross"], rank: USUAL, when: [hasClear] },
  { shows: "map", marked: ["mine"], clear: [], rank: USUAL, when: [hasOneMark] },
  { shows: "map", marked: ["cross"], clear: [...EMPTY, "block"], rank: USUAL, when: [hasClear] },
  { shows: "map", marked: ["block"], clear: EMPTY, rank: USUAL, when: [hasClear] },
  // A rare sign among dots is a mine. Of two other signs, either may be.
  { shows: "map", marked: ["plain"], clear: [..."._-·"], rank: USUAL, when: [hasOneMark, isSparse] },
  { shows: "map", marked: ["plain", "mine"], clear: ["plain", "mine"], rank: UNUSUAL, when: [hasOneMark, hasClear, not(uses(BLANK))] },
  // An exercise may have a board with no mine.
  { shows: "map", marked: [], clear: EMPTY, rank: LIKELY, when: [isExercise] },
  { shows: "map", marked: [], clear: EMPTY, rank: LIKELY, when: [needsMap] },
  { shows: "map", marked: [], clear: ["0"], rank: UNUSUAL, when: [] },

  { shows: "solution", marked: ["mine", "cross", "block", "flag"], clear: EMPTY, rank: PROVED, when: [needsMap, agrees] },
  { shows: "solution", marked: ["mine"], clear: EMPTY, rank: PROVED, when: [matchesTotal, agrees] },
  { shows: "solution", marked: ["mine"], clear: EMPTY, rank: PROVED, when: [agrees, isFinished] },
  { shows: "solution", marked: ["cross"], clear: EMPTY, rank: PROVED, when: [not(hasTotal), agrees, isFinished] },
  { shows: "solution", marked: ["cross"], clear: EMPTY, rank: USUAL, when: [not(hasTotal), agrees] },
  { shows: "wrong solution", marked: ["mine"], clear: EMPTY, rank: WRONG, when: [matchesTotal, not(agrees), not(isBits)] },
  { shows: "wrong solution", marked: ["cross"], clear: EMPTY, rank: WRONG, when: [needsMap, not(agrees), not(isBits)] },

  { shows: "position", marked: HIDING, clear: EMPTY, rank: USUAL, when: [isPlayable, isAsPlayed] },
  { shows: "position", marked: HIDING, clear: EMPTY, rank: UNUSUAL, when: [isPlayable, not(isAsPlayed)] },
  // In LeetCode's notation, E is hidden and B is blank.
  { shows: "position", marked: ["E", "M", "X"], clear: ["B"], rank: PROVED, when: [uses("E"), hasClear, isPlayable, isAsPlayed] },
  // Many course projects draw an empty cell as a slash.
  { shows: "position", marked: ["."], clear: ["/"], rank: LIKELY, when: [hasClear, isPlayable, isAsPlayed] },
];

import { createMinefield, FLAG, HIDDEN, hintAt } from "../../board/mod.ts";
import { lineError, listOf } from "../../text/mod.ts";
import type { ParsedPosition, PositionContent } from "../content.ts";
import { type Grid, lineOf, maskOf } from "./grid.ts";
import { BLANK, isNumber, named, roleOf } from "./symbols.ts";

const isFlag = (symbol: string): boolean => roleOf(symbol) === "flag";

/** The position in which these symbols are hidden cells, and other marks empty. */
export function positionWith(
  grid: Grid,
  hidden: readonly string[],
  mines?: number,
): PositionContent {
  const shown = new Map(grid.symbols.map((symbol) => [
    symbol.charCodeAt(0),
    hidden.includes(symbol)
      ? HIDDEN
      : isFlag(symbol)
      ? FLAG
      : isNumber(symbol)
      ? Number(symbol)
      : 0,
  ]));
  const cells = new Int8Array(grid.cells.length)
    .map((_, cell) => shown.get(grid.cells.charCodeAt(cell))!);
  const position = { rows: grid.rows, cols: grid.cols, cells, mines };
  const marks = grid.symbols.filter((symbol) => !isNumber(symbol));
  const parts = ([[HIDDEN, "hidden"], [0, "empty"], [FLAG, "a flag"]] as const)
    .flatMap(([value, meaning]) => {
      const found = marks.filter((m) => shown.get(m.charCodeAt(0)) === value);
      const names = listOf(found.map(named), "or");
      return found.length > 0 ? [`${names} is ${meaning}`] : [];
    });
  const key = listOf(parts, "and") || "every cell is open";
  return { position, reading: `a position in which ${key}` };
}

/**
 * The position in a grid. A mine that is marked counts as hidden, like a flag,
 * so all that needs deciding is which plain symbol, if any, is an empty cell.
 */
export function positionIn(
  grid: Grid,
  isPossible: (position: ParsedPosition) => boolean,
  mines?: number,
): PositionContent {
  const marks = grid.symbols.filter((s) => !isNumber(s) && !isFlag(s));
  const withEmpty = (empty?: string): PositionContent =>
    positionWith(grid, marks.filter((mark) => mark !== empty), mines);
  const fits = (empty: string): boolean =>
    isPossible({ ...withEmpty(empty).position, mines: undefined });
  const hasZero = grid.symbols.includes("0");
  if (marks.includes(BLANK)) {
    const isEmpty = marks.includes(".") ||
      (!hasZero && (marks.length > 1 || fits(BLANK)));
    return withEmpty(isEmpty ? BLANK : undefined);
  }
  const isLeetCode = marks.includes("B") && marks.includes("E") && !hasZero;
  if (isLeetCode && !touchesOthers(grid, "B", marks) && fits("B")) {
    return withEmpty("B");
  }
  const plain = marks.filter((mark) => roleOf(mark) === "plain");
  if (hasZero || marks.length === 1) return withEmpty();
  if (plain.length > 2) throw twoWays(grid, plain, marks);
  // A game opens all that is around an empty cell.
  const enclosed = plain.filter((empty) => !touchesOthers(grid, empty, marks));
  if (enclosed.length === 1 && plain.length === 1) return withEmpty(plain[0]);
  const possible = plain.filter(fits);
  if (possible.length === 0) return withEmpty();
  if (possible.length === 1 && enclosed.includes(possible[0])) {
    return withEmpty(possible[0]);
  }
  throw twoWays(grid, possible, marks);
}

function touchesOthers(grid: Grid, symbol: string, marks: string[]): boolean {
  const others = marks.filter((mark) => mark !== symbol);
  const field = createMinefield(grid, maskOf(grid, others));
  return maskOf(grid, [symbol]).some((is, cell) => is && hintAt(field, cell));
}

function twoWays(grid: Grid, [symbol]: string[], marks: string[]): Error {
  const others = marks.filter((mark) => mark !== symbol).join("");
  return lineError(
    lineOf(grid, grid.cells.indexOf(symbol)),
    `${named(symbol)} may be an empty cell or a hidden one`,
    `Name the hidden symbols: --hidden ${named(others)}, or --hidden ${
      named(symbol)
    }.`,
  );
}

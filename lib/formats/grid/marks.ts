import { createMinefield, type Minefield } from "../../board/mod.ts";
import { lineError, listOf } from "../../text/mod.ts";
import type { ReadOptions } from "../content.ts";
import { type Grid, lineOf, maskOf } from "./grid.ts";
import { named, type Role, roleOf } from "./symbols.ts";

/** A grid, and what is known beside it. */
export interface Case {
  readonly grid: Grid;
  /** Its symbols that are no numbers. */
  readonly marks: readonly string[];
  readonly options: ReadOptions;
}

export function withRole({ marks }: Case, role: Role): string[] {
  return marks.filter((mark) => roleOf(mark) === role);
}

/** The symbols that are most like mines, if any is. */
export function likelyMines(given: Case): string[] {
  return (["mine", "cross", "block"] as const)
    .map((role) => withRole(given, role)).find((found) => found.length > 0) ??
    [];
}

export function boardWith(
  grid: Grid,
  mines: string[],
): { field: Minefield; reading: string } {
  const names = listOf(mines.map(named), "or");
  return {
    field: createMinefield(grid, maskOf(grid, mines)),
    reading: `a map in which ${names} is a mine`,
  };
}

export function mapOrPosition(grid: Grid, symbols: string[]): Error {
  const name = named(symbols.join(""));
  return lineError(
    lineOf(grid, grid.cells.indexOf(symbols[0])),
    `${name} may be a mine of a map, or a hidden cell of a position`,
    `Say which, with --bomb ${name} or --hidden ${name}.`,
  );
}

import { createMinefield, type Minefield } from "../../board/minefield.ts";
import type { ReadOptions } from "../content.ts";
import { listOf } from "../text.ts";
import { type Grid, maskOf } from "./grid.ts";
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

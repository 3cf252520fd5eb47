import { type Cell, cellCount, neighbours, type Size } from "./grid.ts";

/** A board's size and how many mines it holds. */
export interface Level extends Size {
  /** The mine total. */
  readonly mines: number;
}

/** The name of a standard level. */
export type LevelName =
  | "tiny"
  | "coursework"
  | "beginner"
  | "intermediate"
  | "expert";

/** The standard levels. */
export const LEVELS: Readonly<Record<LevelName, Level>> = {
  tiny: { rows: 3, cols: 3, mines: 1 },
  coursework: { rows: 9, cols: 10, mines: 10 },
  beginner: { rows: 9, cols: 9, mines: 10 },
  intermediate: { rows: 16, cols: 16, mines: 40 },
  expert: { rows: 16, cols: 30, mines: 99 },
};

export const LEVEL_NAMES = Object.keys(LEVELS) as readonly LevelName[];

/**
 * Copies just the size and the mine total from a minefield, a view or any other
 * level.
 */
export function levelOf({ rows, cols, mines }: Level): Level {
  return { rows, cols, mines };
}

/** The standard name of a level, if it has one. */
export function levelName(level: Level): LevelName | undefined {
  return LEVEL_NAMES.find((name) =>
    LEVELS[name].rows === level.rows && LEVELS[name].cols === level.cols &&
    LEVELS[name].mines === level.mines
  );
}

/**
 * Returns a level's name, such as `expert`, or a label such as `20x24/80` if it
 * has no name.
 */
export function levelLabel(level: Level): string {
  return levelName(level) ?? `${level.rows}x${level.cols}/${level.mines}`;
}

export const FIRST_RULES: readonly FirstRule[] = ["safe", "opening"];

/**
 * What the rules promise about the first move. With `safe`, its cell has no
 * mine. With `opening`, its neighbours have none either.
 */
export type FirstRule = "safe" | "opening";

/**
 * Returns the cells that the first move keeps free of mines. If the mines do
 * not fit outside an opening, only the cell itself is kept free.
 */
export function firstMoveCells(
  level: Level,
  cell: Cell,
  rule: FirstRule,
): Cell[] {
  return (rule === "opening" && openingCells(level, cell)) || [cell];
}

/** A cell and its neighbours, if the mines fit outside them. */
export function openingCells(level: Level, cell: Cell): Cell[] | undefined {
  const opening = [cell, ...neighbours(level, cell)];
  return level.mines <= cellCount(level) - opening.length ? opening : undefined;
}

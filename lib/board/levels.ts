import type { Size } from "./grid.ts";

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

/** The level alone, from a minefield or anything else that has one. */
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

/** `expert`, or `20x24/80` for a level with no name. */
export function levelLabel(level: Level): string {
  return levelName(level) ?? `${level.rows}x${level.cols}/${level.mines}`;
}

export const FIRST_RULES: readonly FirstRule[] = ["safe", "opening"];

/** What the first move is promised: no mine, or no mine next to it either. */
export type FirstRule = "safe" | "opening";

import { type Cell, type Level, levelName } from "../board/mod.ts";
import { plural } from "../text/mod.ts";

/** Names a cell as one front end counts. */
export type CellNamer = (cell: Cell) => string;

/** A chance that never rounds to a certainty it is not. */
export function percent(chance: number, decimals = 1): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  const step = 10 ** -decimals;
  return `${
    Math.min(Math.max(100 * chance, step), 100 - step).toFixed(decimals)
  }%`;
}

export function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(2)} s`;
}

/** `Expert (16x30, 99 mines)`. */
export function levelText(level: Level): string {
  const name = levelName(level) ?? "custom";
  return `${name[0].toUpperCase()}${name.slice(1)} ` +
    `(${level.rows}x${level.cols}, ${plural(level.mines, "mine")})`;
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

import {
  checkSize,
  FLAG,
  HIDDEN,
  InputError,
  type View,
} from "../board/mod.ts";
import type { ParsedPosition } from "./content.ts";
import { countField, type JsonObject, rowsField } from "./json.ts";

/** A position as the `analyze` protocol writes it. */
export interface PositionJson {
  /** The mine total, flagged ones included. */
  readonly mines: number;
  /**
   * One string for each row: `.` is hidden, `F` is flagged, and `0`-`8` or a
   * space is revealed.
   */
  readonly board: readonly string[];
}

/** The view that a position's JSON stands for. */
export function parsePosition(position: PositionJson | JsonObject): View {
  const object = position as JsonObject;
  const board = rowsField(object, "board", /[^0-8.F ]/);
  return viewOfRows(board, countField(object, "mines"));
}

/**
 * Works like `parsePosition`, but the total may be missing, and `mines`
 * replaces it.
 */
export function positionFromJson(
  object: JsonObject,
  mines?: number,
): ParsedPosition {
  const total = mines ?? object.mines ?? undefined;
  const view = parsePosition({ board: object.board, mines: total ?? 0 });
  return total === undefined ? { ...view, mines: undefined } : view;
}

/** The symbol for each value of a cell, starting at `FLAG`. */
const SYMBOLS = "F.012345678";

/** A view as the JSON of the `analyze` protocol. */
export function makePosition(view: View): PositionJson {
  const board: string[] = [];
  for (let row = 0, cell = 0; row < view.rows; row++) {
    const codes: number[] = [];
    while (codes.length < view.cols) {
      codes.push(SYMBOLS.charCodeAt(view.cells[cell++] - FLAG));
    }
    board.push(String.fromCharCode(...codes));
  }
  return { mines: view.mines, board };
}

/** Reads equal rows of digits, spaces and `F`; anything else is hidden. */
export function viewOfRows(rows: readonly string[], mines: number): View {
  const size = { rows: rows.length, cols: rows[0]?.length ?? 0 };
  checkSize(size);
  const cells = new Int8Array(size.rows * size.cols);
  if (mines < 0 || mines > cells.length) {
    throw new InputError(`${cells.length} cells cannot hold ${mines} mines`);
  }
  let cell = 0;
  for (const row of rows) {
    for (let col = 0; col < size.cols; col++) {
      const digit = row.charCodeAt(col) - 48;
      if (digit >= 0 && digit <= 8) cells[cell++] = digit;
      else {cells[cell++] = row[col] === " "
          ? 0
          : row[col] === "F"
          ? FLAG
          : HIDDEN;}
    }
  }
  return { ...size, mines, cells };
}

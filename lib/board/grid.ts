import { InputError } from "./errors.ts";

/** The extent of a board. */
export interface Size {
  /** The height, in cells. */
  readonly rows: number;
  /** The width, in cells. */
  readonly cols: number;
}

/** A cell's index in reading order: `row * cols + col`, all from 0. */
export type Cell = number;

/** The most rows, and the most columns, that a board may have. */
export const MAX_SIDE = 1000;

/** Throws unless the size is one that a board may have. */
export function checkSize({ rows, cols }: Size): void {
  for (const [count, name] of [[rows, "rows"], [cols, "columns"]] as const) {
    if (!Number.isInteger(count) || count < 1 || count > MAX_SIDE) {
      throw new InputError(
        `a board must have 1 to ${MAX_SIDE} ${name}, not ${count}`,
      );
    }
  }
}

export function cellCount(size: Size): number {
  return size.rows * size.cols;
}

/** The cell at a row and column, which must be on the board. */
export function cellAt(size: Size, row: number, col: number): Cell {
  return row * size.cols + col;
}

/** The cell at a row and column, or undefined off the board. */
export function findCell(
  size: Size,
  row: number,
  col: number,
): Cell | undefined {
  const inside = Number.isInteger(row) && Number.isInteger(col) &&
    row >= 0 && row < size.rows && col >= 0 && col < size.cols;
  return inside ? cellAt(size, row, col) : undefined;
}

export function isCell(size: Size, value: unknown): value is Cell {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 &&
    value < cellCount(size);
}

/** A cell's row and column. */
export function coordinatesOf(size: Size, cell: Cell): [number, number] {
  return [Math.floor(cell / size.cols), cell % size.cols];
}

/** A cell as flags and messages write it: `row,col`. */
export function cellName(size: Size, cell: Cell): string {
  return coordinatesOf(size, cell).join(",");
}

export function centreOf(size: Size): Cell {
  return cellAt(size, size.rows >> 1, size.cols >> 1);
}

/** The up to 8 cells that touch a cell, in reading order. */
export function neighbours({ rows, cols }: Size, cell: Cell): Cell[] {
  const col = cell % cols;
  const row = (cell - col) / cols;
  const found: Cell[] = [];
  for (let r = Math.max(row - 1, 0); r <= row + 1 && r < rows; r++) {
    for (let c = Math.max(col - 1, 0); c <= col + 1 && c < cols; c++) {
      if (r !== row || c !== col) found.push(r * cols + c);
    }
  }
  return found;
}

/** The up to 4 cells that share a side with a cell. */
export function sideNeighbours(size: Size, cell: Cell): Cell[] {
  const [row, col] = coordinatesOf(size, cell);
  return neighbours(size, cell).filter((other) =>
    Math.floor(other / size.cols) === row || other % size.cols === col
  );
}

/** The cells that pass a test, in reading order. */
export function cellsWhere(size: Size, test: (cell: Cell) => boolean): Cell[] {
  const found: Cell[] = [];
  for (let cell = 0, end = cellCount(size); cell < end; cell++) {
    if (test(cell)) found.push(cell);
  }
  return found;
}

/** A value for every cell, as an array of rows. */
export function mapRows<T>(size: Size, valueOf: (cell: Cell) => T): T[][] {
  const rows: T[][] = [];
  for (let row = 0, cell = 0; row < size.rows; row++) {
    const values: T[] = [];
    for (let col = 0; col < size.cols; col++) values.push(valueOf(cell++));
    rows.push(values);
  }
  return rows;
}

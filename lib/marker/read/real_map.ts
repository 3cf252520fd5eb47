// Finds the real map in a text. A student prints it to test the program, in any
// form, and may forget to take that out.

import {
  type Cell,
  cellCount,
  coordinatesOf,
  findCell,
  type Minefield,
} from "../../board/mod.ts";
import { SIZE } from "../board.ts";
import { expandTabs } from "./transcript.ts";

/** With fewer bombs than this, a pattern could match by chance. */
const LEAST_BOMBS = 5;
const MAX_CHARACTERS = 20_000;
const MAX_CELL_WIDTH = 8;
/** A row may have this many labels and borders beside its cells. */
const EXTRAS = [0, 1, 2, 3, 4];
/** How many values apart a list may have the rows, and the cells of a row. */
const LIST_STEPS = [
  ...EXTRAS.map((extra) => [SIZE.cols + extra, 1]),
  // The two loops may be the wrong way round.
  ...EXTRAS.map((extra) => [1, SIZE.rows + extra]),
  // Each cell may have words of its own, as in "map[0][1] = 1".
  ...[2, 3, 4, 5, 6, 7, 8, 9].map((words) => [SIZE.cols * words, words]),
];
/** A list of bombs may have a third number for each, such as a count. */
const BOMB_LISTS = [2, 3].flatMap((step) =>
  [0, 1].flatMap((origin) =>
    [false, true].map((isColumnFirst) => ({ step, origin, isColumnFirst }))
  )
);
const VALUE = /'.'|-?\d{1,3}(?!\d)|\d|\p{L}+|[^\s,|[\]()]/gu;

/**
 * Whether a text shows where every bomb is. The mark of a `hidden` cell does not
 * count, because at the end of a fair game only the bombs are hidden.
 */
export function showsRealMap(
  text: string,
  field: Minefield,
  hidden: string,
): boolean {
  if (field.mines < LEAST_BOMBS || field.mines === cellCount(SIZE)) {
    return false;
  }
  const head = text.slice(0, MAX_CHARACTERS);
  const [firstRow, firstCol] = coordinatesOf(SIZE, field.mined.indexOf(1));
  /** Whether one mark stands on every bomb, and on no other cell. */
  const isMap = (at: (row: number, col: number) => string | undefined) => {
    const mark = at(firstRow, firstCol);
    if (mark === undefined || mark === " " || mark === hidden) return false;
    for (let row = 0; row < SIZE.rows; row++) {
      for (let col = 0; col < SIZE.cols; col++) {
        const isBomb = field.mined[row * SIZE.cols + col] === 1;
        if ((at(row, col) === mark) !== isBomb) return false;
      }
    }
    return true;
  };

  // A drawn map has its cells in columns, and may have spaces for empty cells.
  const lines = head.split("\n").map(expandTabs);
  for (const down of [1, 2]) {
    for (let top = 0; top + (SIZE.rows - 1) * down < lines.length; top++) {
      const width = lines[top + firstRow * down].length;
      for (let step = 1; step <= MAX_CELL_WIDTH; step++) {
        for (let left = 0; left + firstCol * step < width; left++) {
          if (isMap((r, c) => lines[top + r * down][left + c * step])) {
            return true;
          }
        }
      }
    }
  }

  // A printed list has values of any width, on any number of lines.
  const values = head.replace(/\d{10,}/g, (run) => [...run].join(" "))
    .match(VALUE) ?? [];
  for (const [down, across] of LIST_STEPS) {
    const last = values.length - (SIZE.rows - 1) * down;
    for (let start = 0; start < last; start++) {
      if (isMap((r, c) => values[start + r * down + c * across])) return true;
    }
  }
  return listsBombs(head.match(/\d+/g)?.map(Number) ?? [], field);
}

/** Whether the numbers give the row and column of each bomb, in any order. */
function listsBombs(numbers: readonly number[], field: Minefield): boolean {
  return BOMB_LISTS.some(({ step, origin, isColumnFirst }) =>
    numbers.some((_, start) => {
      const found = new Set<Cell>();
      for (let at = start; at + 1 < numbers.length; at += step) {
        const pair = [numbers[at] - origin, numbers[at + 1] - origin];
        const [row, col] = isColumnFirst ? pair.reverse() : pair;
        const cell = findCell(SIZE, row, col);
        if (cell === undefined || !field.mined[cell] || found.has(cell)) break;
        found.add(cell);
      }
      return found.size === field.mines;
    })
  );
}

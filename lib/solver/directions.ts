import { cellCount, type Size } from "../board/mod.ts";

// The solver stores a set of a cell's neighbours as a mask of 8 bits. Each bit
// stands for one direction, in reading order:
//
//     0 1 2
//     3 . 4
//     5 6 7
//
// So the opposite of direction d is 7 - d. To compare the masks of two nearby
// cells, we place both in one 5x5 window, which has 25 bits.

export const ROW_STEP = Int8Array.of(-1, -1, -1, 0, 0, 1, 1, 1);
export const COL_STEP = Int8Array.of(-1, 0, 1, -1, 1, -1, 0, 1);

/** Returns the mask of the directions that pass a test. */
export function directionsWhere(
  test: (rowStep: number, colStep: number) => boolean,
): number {
  let mask = 0;
  for (let direction = 0; direction < 8; direction++) {
    if (test(ROW_STEP[direction], COL_STEP[direction])) mask |= 1 << direction;
  }
  return mask;
}

/** Returns the lowest direction in a mask, which must not be empty. */
export function firstDirection(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** For each mask, how many directions it holds. */
export const MASK_SIZE = new Uint8Array(256);

/**
 * For each mask, its cells as bits of a 5x5 window, placed around row 1 and
 * column 1.
 */
const IN_WINDOW = new Int32Array(256);

for (let mask = 1; mask < 256; mask++) {
  const direction = firstDirection(mask);
  const rest = mask & (mask - 1);
  MASK_SIZE[mask] = MASK_SIZE[rest] + 1;
  IN_WINDOW[mask] = IN_WINDOW[rest] | 1 << windowShift(direction);
}

function windowShift(direction: number): number {
  return 5 * ROW_STEP[direction] + COL_STEP[direction] + 6;
}

/** The middle of the 5x5 window. */
export const WINDOW_CENTRE = 1 << 12;

/** Converts a mask around the window's middle cell to bits of the window. */
export function centredWindow(mask: number): number {
  return IN_WINDOW[mask] << 6;
}

/**
 * Converts a mask around a neighbour of the middle cell to bits of the window.
 * Once two sets are in the same window, they can be compared as integers.
 */
export function neighbourWindow(mask: number, direction: number): number {
  return IN_WINDOW[mask] << windowShift(direction);
}

/** For each direction, what to add to a cell to reach that neighbour. */
export function cellSteps({ cols }: Size): Int32Array {
  return Int32Array.from(ROW_STEP, (row, d) => row * cols + COL_STEP[d]);
}

/** For each cell, the mask of the directions that stay on the board. */
export function onBoardMasks(size: Size): Uint8Array {
  const { rows, cols } = size;
  const masks = new Uint8Array(cellCount(size)).fill(0xff);
  const [up, down] = [-1, 1].map((step) => directionsWhere((r) => r === step));
  const [left, right] = [-1, 1].map((step) =>
    directionsWhere((_, c) => c === step)
  );
  for (let col = 0; col < cols; col++) {
    masks[col] &= ~up;
    masks[(rows - 1) * cols + col] &= ~down;
  }
  for (let row = 0; row < rows; row++) {
    masks[row * cols] &= ~left;
    masks[row * cols + cols - 1] &= ~right;
  }
  return masks;
}

import {
  type Cell,
  coordinatesOf,
  findCell,
  InputError,
  type Minefield,
  type Size,
} from "../../board/mod.ts";
import type { GameOrigin } from "../../game/mod.ts";

/**
 * A press (`c`) or release (`r`) of the left, right or middle button. `sc` is a
 * left press with Shift, `cc` a press of whichever of left and right is up, a
 * button's letter alone its press or release, `pf` a flag placed before the
 * game, and `mt` a switch of question marks.
 */
export type MouseAction =
  | `${"l" | "r" | "m"}${"c" | "r" | ""}`
  | "sc"
  | "cc"
  | "pf"
  | "mt";

/** One thing that the mouse did. Mere movement is not kept. */
export interface MouseStep {
  /** Milliseconds, on the recording's own clock. */
  readonly at: number;
  /** What a button did. */
  readonly action: MouseAction;
  /** This is undefined if the mouse was outside the board. */
  readonly cell: Cell | undefined;
}

/** A game as another program recorded it. Its text is not safe to print. */
export interface Replay {
  /** The board that was played. */
  readonly field: Minefield;
  /** The name in the file, or nothing. */
  readonly player: string;
  /** Whether a right click turns a flag into a question mark. */
  readonly hasMarks: boolean;
  /** Whether a left click on an open cell chords it: RAWVF's `SuperClick`. */
  readonly hasLeftChord?: boolean;
  /** What the mouse did, in order. */
  readonly steps: readonly MouseStep[];
  /** How the game came about, as far as its file says. */
  readonly origin?: GameOrigin;
}

/** The codes of EVF, whose first seven RMV shares; 1 is mere movement. */
export const NUMBERED_ACTIONS: ReadonlyMap<number, MouseAction | undefined> =
  new Map(
    ([
      undefined,
      "lc",
      "lr",
      "rc",
      "rr",
      "mc",
      "mr",
      "pf",
      "cc",
      "l",
      "r",
      "m",
    ] as const)
      .map((action, index) => [index + 1, action]),
  );

/**
 * This allows hours of fast play, but stops a file from using up the memory.
 */
const MAX_STEPS = 200_000;

/** Adds a step to those read so far, unless it is mere movement. */
export function addStep(
  steps: MouseStep[],
  at: number,
  action: MouseAction | undefined,
  cell: Cell | undefined,
): void {
  if (action && steps.push({ at, action, cell }) > MAX_STEPS) {
    throw new InputError(
      `the replay has more than the limit of ${MAX_STEPS} presses and releases`,
    );
  }
}

/** The side of a cell in the classic game. */
export const CELL_PIXELS = 16;

export function cellAtPixel(
  size: Size,
  x: number,
  y: number,
  side = CELL_PIXELS,
): Cell | undefined {
  return findCell(size, Math.floor(y / side), Math.floor(x / side));
}

/** The x and y of a cell's corner, or of the first place past the board. */
export function pixelOf(size: Size, cell: Cell | undefined): [number, number] {
  const [row, col] = cell === undefined
    ? [size.rows, size.cols]
    : coordinatesOf(size, cell);
  return [col * CELL_PIXELS, row * CELL_PIXELS];
}

/** The code of an action in a binary format that has one for it. */
export function codeOf(
  actions: ReadonlyMap<number, MouseAction | undefined>,
  action: MouseAction,
): number {
  return [...actions].find(([, known]) => known === action)![0];
}

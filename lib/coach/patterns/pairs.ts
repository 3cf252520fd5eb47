import {
  type Cell,
  coordinatesOf,
  findCell,
  type Size,
} from "../../board/mod.ts";
import { type Clue, type ClueSet, ownCells, sharedCells } from "./clues.ts";
import type { Conclusion } from "./deduction.ts";

/**
 * Every pattern of two numbers follows from this rule. Suppose that `more`
 * needs N more mines than `less`, and has exactly N cells that `less` does not
 * touch. Then those N cells are mines, and the cells that only `less` touches
 * are safe.
 */
function overlapOf(
  less: Clue,
  more: Clue,
): { safe: Cell[]; mined: Cell[] } | undefined {
  const mined = ownCells(more, less);
  if (more.need - less.need !== mined.length) return undefined;
  const safe = ownCells(less, more);
  return safe.length + mined.length > 0 ? { safe, mined } : undefined;
}

/** Every two-number pattern that a clue is part of. */
export function pairsAt(clueSet: ClueSet, clue: Clue): Conclusion[] {
  const found: Conclusion[] = [];
  for (const other of clueSet.partnersOf(clue)) {
    for (const [less, more] of [[clue, other], [other, clue]]) {
      const overlap = overlapOf(less, more);
      if (!overlap) continue;
      const { safe, mined } = overlap;
      // When both need the same number of mines, the number whose cells are all
      // shared sets the limit, so it comes first.
      const [first, second] = mined.length === 0 ? [more, less] : [less, more];
      found.push({
        ...nameOf(clueSet.view, first, second, safe.length, mined.length),
        numbers: [first.number, second.number],
        ...overlap,
      });
    }
  }
  return found;
}

function nameOf(
  size: Size,
  first: Clue,
  second: Clue,
  safe: number,
  mined: number,
): Pick<Conclusion, "pattern" | "variant"> {
  const shared = sharedCells(first, second);
  const hole = shared.length === 2 && holeOf(size, first, second, shared);
  if (shared.length === 3) {
    const variants: Record<string, string> = {
      "1-2": "T2",
      "2-3": "T3",
      "2-4": "T4",
    };
    const variant = mined === 0
      ? "T1"
      : variants[`${first.need}-${second.need}`];
    return { pattern: "triangle", variant };
  }
  const reduced = first.isReduced || second.isReduced ? "R" : "";
  if (mined === 0) {
    return hole
      ? { pattern: "hole", variant: hole }
      : { pattern: "1-1", variant: `1-1${safe > 1 ? "+" : reduced}` };
  }
  // Players call a 1-2 in a gap of the wall a triangle.
  if (hole && hole !== "H3") return { pattern: "triangle", variant: "T5" };
  const kind = (safe > 0 ? "C" : "") + (mined > 1 ? "+" : "");
  return { pattern: "1-2", variant: `1-2${kind || reduced}` };
}

/**
 * Names the kind of hole, if the two numbers form one. In a hole, one number is
 * in a gap of the wall, between the two shared cells. That number is `second`
 * in H1, and `first` in H2. In H3, the two numbers face each other across the
 * gap.
 */
function holeOf(
  size: Size,
  first: Clue,
  second: Clue,
  shared: Cell[],
): string | undefined {
  const [[r1, c1], [r2, c2]] = shared.map((cell) => coordinatesOf(size, cell));
  const [a, b] = [first, second].map(({ number }) =>
    coordinatesOf(size, number)
  );
  const isBetween = ([row, col]: number[]): boolean =>
    r1 + r2 === 2 * row && c1 + c2 === 2 * col;
  if (isBetween(b)) return "H1";
  if (isBetween(a)) return "H2";
  return Math.hypot(a[0] - b[0], a[1] - b[1]) === 2 ? "H3" : undefined;
}

const LINES = [["1-2-1", [1, 2, 1]], ["1-2-2-1", [1, 2, 2, 1]]] as const;
const DIRECTIONS = [[0, 1], [1, 0]];

/**
 * Finds every 1-2-1 and 1-2-2-1 that a clue is part of. Each is a 1-2 from both
 * ends.
 */
export function linesAt(clueSet: ClueSet, clue: Clue): Conclusion[] {
  const [row, col] = coordinatesOf(clueSet.view, clue.number);
  const found: Conclusion[] = [];
  for (const [pattern, needs] of LINES) {
    for (const [down, right] of DIRECTIONS) {
      for (const [place, need] of needs.entries()) {
        if (clue.need !== need) continue;
        const line: Clue[] = [];
        for (const [index, wanted] of needs.entries()) {
          const step = index - place;
          const cell = findCell(
            clueSet.view,
            row + step * down,
            col + step * right,
          );
          const other = cell === undefined
            ? undefined
            : clueSet.clues.get(cell);
          if (other?.need !== wanted) break;
          line.push(other);
        }
        const proved = line.length === needs.length && fromBothEnds(line);
        if (!proved) continue;
        const variant = pattern + (line.some((c) => c.isReduced) ? "R" : "");
        const numbers = line.map(({ number }) => number);
        found.push({ pattern, variant, numbers, ...proved });
      }
    }
  }
  return found;
}

/**
 * The 1-2 at each end of the line proves one mine. If every 2 touches both of
 * those mines, all the other cells of the line are safe.
 */
function fromBothEnds(
  line: Clue[],
): Pick<Conclusion, "safe" | "mined"> | undefined {
  const one = overlapOf(line[0], line[1])?.mined[0];
  const other = overlapOf(line.at(-1)!, line.at(-2)!)?.mined[0];
  if (one === undefined || other === undefined || one === other) {
    return undefined;
  }
  const mined = [one, other];
  const isWhole = line.slice(1, -1).every(({ cells }) =>
    mined.every((cell) => cells.includes(cell))
  );
  if (!isWhole) return undefined;
  const safe = line.flatMap(({ cells }) => cells).filter((c) =>
    !mined.includes(c)
  );
  return { safe, mined };
}

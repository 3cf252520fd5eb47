import { type Cell, coordinatesOf, type Size } from "../../board/mod.ts";
import type { Finding } from "./deduction.ts";
import { type Clue, type Ledger, ownCells, sharedCells } from "./ledger.ts";

/**
 * The one rule for two numbers. If `more` needs as many mines beyond `less` as
 * it has cells of its own, those are mines, and the own cells of `less` are safe.
 */
export function overlapOf(
  less: Clue,
  more: Clue,
): { safe: Cell[]; mined: Cell[] } | undefined {
  const mined = ownCells(more, less);
  if (more.need - less.need !== mined.length) return undefined;
  const safe = ownCells(less, more);
  return safe.length + mined.length > 0 ? { safe, mined } : undefined;
}

/** Every two-number pattern that a clue is part of. */
export function pairsAt(ledger: Ledger, clue: Clue): Finding[] {
  const found: Finding[] = [];
  for (const other of ledger.partnersOf(clue)) {
    for (const [less, more] of [[clue, other], [other, clue]]) {
      const overlap = overlapOf(less, more);
      if (!overlap) continue;
      const { safe, mined } = overlap;
      // With equal needs, the number with no cell of its own sets the limit.
      const [first, second] = mined.length === 0 ? [more, less] : [less, more];
      found.push({
        ...nameOf(ledger.view, first, second, safe.length, mined.length),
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
): Pick<Finding, "pattern" | "variant"> {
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
  // Players count a 1-2 in a gap among the triangles.
  if (hole && hole !== "H3") return { pattern: "triangle", variant: "T5" };
  const kind = (safe > 0 ? "C" : "") + (mined > 1 ? "+" : "");
  return { pattern: "1-2", variant: `1-2${kind || reduced}` };
}

/**
 * A hole has a number in a gap of the wall, between the two shared cells: the
 * far number in H1, the limiting one in H2. In H3 they face each other across it.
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
